# The judges of this folder, for the pupils' self-test. pupil.ts fills in the names in capitals.
def judge_genere_labyrinthe(trial):
    return holds(trial) and (not trial.inspect or trial.inspected != 1 or say(*VARIETY))


judge_directions_possibles = judge_trouve_chemin = holds
