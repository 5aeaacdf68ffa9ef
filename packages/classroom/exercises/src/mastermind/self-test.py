# The judges of this folder, for the pupils' self-test. pupil.ts fills in the names in capitals.
def judge_creer_matrices(trial):
    return equal(trial.result, trial.expected) and (trial.inspected or say(*SHARED))
