import type { Text } from '@nsi/core';
import { repr, type Task } from '@nsi/grader';

/** A Python condition on `trial.inspected`, and what to say if it does not hold. */
export interface Inspection {
  readonly condition: string;
  readonly message: Text;
}

/** The self-test's judge for a task whose cases have a `check` that only right answers meet. */
export function byCheck(task: Pick<Task, 'id' | 'parameters'>, inspection?: Inspection): string {
  const verdict = inspection
    ? `not trial.inspect or ${inspection.condition} or say(${repr(inspection.message.fr)}, ${repr(inspection.message.en)})`
    : 'True';
  return `
def judge_${task.id}(trial):
    names = dict(zip(${repr(task.parameters ?? [])}, trial.args_after), resultat=trial.result)
    try:
        is_right = bool(eval(trial.check, names))
    except Exception:
        is_right = False
    return is_right and (${verdict})
`;
}
