# The judges of this folder, for the pupils' self-test. pupil.ts fills in the names in capitals.
def judge_tirer_cartes(trial):
    return holds(trial) and (not trial.inspect or trial.inspected == 6 or say(*EVERY_PAIR))


judge_choix_ordinateur = holds
