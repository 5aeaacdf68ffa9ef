# The judges of this folder, for the pupils' self-test. pupil.ts fills in the names in capitals.
def judge_supprime_lignes(trial):
    return equal(trial.result, trial.expected) and (trial.inspected or say(*SHARED))


judge_xy_vers_lc = judge_lc_vers_xy = holds
