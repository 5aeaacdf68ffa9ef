"""Judges each function. When it cannot be sure that the grader would refuse one, it says so."""

import math
import types
from typing import Iterator

from _runtime.budget import Spent

from .calling import Copy, evaluate
from .exercise import ALL_NAMES, TASKS, say

#: What the exercise's own Python defines.
RULES = {}


def shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 600 else text[:600] + "..."


def equal(a: object, b: object) -> bool:
    """`==`, except that a list may stand for a tuple and that floats may differ by rounding."""
    try:
        if (a == b) is True:
            return True
    except Exception:
        return False
    if isinstance(a, (list, tuple)) and isinstance(b, (list, tuple)):
        return len(a) == len(b) and all(equal(x, y) for x, y in zip(a, b))
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(equal(a[key], b[key]) for key in a)
    are_floats = {type(a), type(b)} in ({float}, {int, float})
    return are_floats and math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-9)


class Case(types.SimpleNamespace):
    """One call to try, and once tried, what came of it."""

    setup = inspect = check = picture = ""
    after = None
    raises = ()

    def but(self, **changes: object) -> Case:
        return Case(**{**vars(self), **changes})


def holds(trial: Case) -> bool | None:
    """Whether the case's `check` is true of the answer."""
    names = {}
    evaluate(trial.setup, names)
    names.update(zip(trial.parameters, trial.args_after), resultat=trial.result)
    try:
        return bool(eval(trial.check, names))
    except NameError:
        return None
    except Exception:
        return False


def judge_result(task: dict, trial: Case) -> bool | str | None:
    if "judge_" + task["id"] in RULES:
        try:
            return RULES["judge_" + task["id"]](trial)
        except Exception:
            return None
    is_expected = hasattr(trial, "expected") and equal(trial.result, trial.expected)
    if task["judged"]:
        return holds(trial) if trial.check else is_expected or None
    if trial.raises:
        names = ", ".join(trial.raises)
        return bool(trial.error) or say("Elle doit lever : %s.", "It must raise: %s.") % names
    return is_expected or not hasattr(trial, "expected")


def judge(task: dict, trial: Case) -> bool | str | None:
    """True, None for a doubt, or else False or what is wrong."""
    if trial.error and type(trial.error).__name__ not in trial.raises:
        return False
    verdict = judge_result(task, trial)
    if verdict not in (True, None) or (trial.after is None and task["mutates"]):
        return verdict
    for name, wanted, got in zip(task["parameters"], trial.after or trial.args, trial.args_after):
        if not equal(wanted, got):
            text = say(
                "Après l’appel, %s doit valoir %s, et non %s.",
                "After the call, %s must be %s, not %s.",
            )
            return text % (name, shown(wanted), shown(got))
    return verdict


def trials(
    copy: Copy, task: dict, cases: list[Case], convention: object, keep_state: bool = False
) -> Iterator[Case]:
    earlier = []
    for case in cases:
        is_kept = keep_state and bool(earlier)
        details = (case.args, case.setup, case.inspect, case.seed, task["steps"], is_kept)
        outcome = vars(copy.call(task["id"], *details))
        trial = case.but(copy=copy, convention=convention, earlier=earlier, **outcome)
        trial.parameters = task["parameters"]
        trial.verdict, trial.is_kept = judge(task, trial), is_kept
        yield trial
        earlier.append(trial)


def is_failure(trial: Case) -> bool:
    return trial.verdict not in (True, None)


def attempt(copy: Copy, task: dict, cases: list[Case], convention: object) -> Case | None:
    """The first trial that fails, else the first in doubt, else None."""
    copy.restore()
    copy.is_dirty, doubt = False, None
    for trial in trials(copy, task, cases, convention):
        if is_failure(trial):
            return trial
        doubt = doubt or (trial if trial.verdict is None else None)
    copy.restore()
    again = cases[:: len(cases) // 20 + 1] * 2 if copy.is_dirty else []
    return next(filter(is_failure, trials(copy, task, again, convention, True)), doubt)


def failures(copy: Copy, task: dict, cases: list[Case], convention: object) -> int:
    count = 0
    for trial in trials(copy, task, cases, convention):
        if isinstance(trial.error, (Spent, MemoryError)):
            return len(cases)
        count += is_failure(trial)
    return count


def variants_of(copy: Copy, task: dict, convention: object) -> list[list[Case]]:
    listed = task["cases"][0 if "conventions" in RULES else convention]
    variants = [[Case(**case) for case in cases] for cases in listed]
    adapt = RULES.get("variants_" + task["id"])
    return adapt(copy, convention, variants[0]) if adapt else variants


def standing(copy: Copy, task: dict, convention: object) -> list[tuple[Case, list[Case]]]:
    """What `attempt` gives for each variant, or nothing once one passes."""
    tried = []
    for cases in variants_of(copy, task, convention):
        trial = attempt(copy, task, cases, convention)
        if trial is None:
            return []
        tried.append((trial, cases))
    return tried


def faulty_helpers(copy: Copy, name: str, standings: dict) -> list[str]:
    """The grader would try again with right ones, which this file must not give away."""
    used = copy.uses(name)
    helpers = [other for other in ALL_NAMES if other in used and name not in copy.uses(other)]
    faulty = [h for h in helpers if standings.get(h) or not copy.is_written(h)]
    return [h for h in dict.fromkeys(faulty + copy.broken) if h in used and h != name]


def may_be_right(copy: Copy, task: dict, trial: Case) -> bool:
    """Whether it failed for a reason that the grader might see past."""
    is_misfit = isinstance(trial.error, TypeError) and not trial.error.__traceback__.tb_next
    is_made_up = trial.imitated or not copy.guessed.isdisjoint(copy.uses(task["id"]))
    return task["open"] or is_made_up or (is_misfit and "conventions" in RULES)


def best_reading(copy: Copy) -> tuple[object, dict]:
    """The convention under which the fewest functions fail, and how each stands under it."""
    tasks = [task for task in TASKS if copy.is_written(task["id"])]
    learn = RULES.get("conventions", lambda copy: range(len(TASKS[0]["cases"])))
    best, least = None, math.inf
    for convention in learn(copy):
        standings, cost = {}, 0
        for task in tasks:
            if cost < least:
                standings[task["id"]] = standing(copy, task, convention)
                is_excused = faulty_helpers(copy, task["id"], standings)
                cost += bool(standings[task["id"]]) * (0.4 if is_excused else 1)
        if cost < least:
            best, least = (convention, standings), cost
    return best


def adopt(copy: Copy, task: dict, convention: object) -> bool:
    """Looks for a function that does a missing task under another name, as the grader does."""
    name, before = task["id"], dict(copy.functions)
    for function in copy.unclaimed(len(task["parameters"])):
        copy.functions[name] = function
        if not standing(copy, task, convention):
            copy.written.add(name)
            return True
    copy.functions = before
    return False


def verdicts(copy: Copy) -> Iterator[tuple[dict, str, Case | list[str] | None]]:
    """Yields (task, status, detail). The detail is a trial, or the helpers to mend first."""
    convention, standings = best_reading(copy)
    for task in TASKS:
        name = task["id"]
        tried = standings.get(name)
        if not tried:
            yield (
                task,
                "passed" if tried == [] or adopt(copy, task, convention) else "missing",
                None,
            )
            continue
        doubts = [trial for trial, _ in tried if not is_failure(trial)]
        faulty = faulty_helpers(copy, name, standings)
        if faulty:
            yield task, "waiting", faulty
        elif doubts:
            yield task, "unsure", doubts[0]
        else:
            trial, _ = min(tried, key=lambda pair: failures(copy, task, pair[1], convention))
            yield task, "unsure" if may_be_right(copy, task, trial) else "failed", trial
