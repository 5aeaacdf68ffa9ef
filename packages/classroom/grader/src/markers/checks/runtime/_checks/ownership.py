"""Which task each check counts for."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from .plan import PROGRAM
from .source import Piece
from .survey import Seen

if TYPE_CHECKING:
    from .understand import Understanding

#: The task that the main program is.
MAIN = "programme"
_PREFIX = re.compile(r"^(\w+\.)?test(s?_|(?=[A-Z]))")


def program_tasks(checks: list[Seen], keys: Iterable[str] | None) -> dict[Seen, str]:
    """A test that runs the whole program is a task by its own name, or by a key of `POINTS`."""
    tasks = {}
    for seen in checks:
        if PROGRAM in (seen.called or seen.reached):
            name = _PREFIX.sub("", seen.piece.name) or MAIN
            if found := [key for key in keys or [name] if _names_task(name, key)]:
                tasks[seen] = max(found, key=len)
    return tasks


def attribute(understood: "Understanding") -> dict[Seen, set[str]]:
    """The tasks of each check. The steps are told too."""
    tasks, owners, checks = understood.tasks, {}, {*understood.checks}
    ranks = {seen: rank for rank, seen in enumerate(understood.seen)}

    def called(steps: set[Seen]) -> list[str]:
        names = (name for seen in sorted(steps, key=ranks.get) for name in seen.called)
        return [task for name in names if (task := understood.parts.get(name))]

    for seen in understood.seen:
        step, inside = seen.step, called({seen})
        # A check that only builds an object counts for the first method of its class.
        built = {name.partition(".")[0] for o in (seen, *seen.needs) for name in o.called}
        kin = [task for task in tasks if task.partition(".")[0] in built]
        step["last"] = next(iter(called(seen.needs)[-1:] + inside + kin), None)
        if seen not in checks:
            step["judge"] = None
            continue
        step["owner"] = understood.programs.get(seen) or _named_task(understood, seen.piece, inside)
        if step["owner"]:
            owners[seen] = {step["owner"]}
        elif step["judge"] == "calls":
            owners[seen] = _observed(understood, seen) - understood.asserted.get(seen, set())
        else:
            owners[seen] = {task if task in tasks else step["last"] for task in seen.notes.owners}
    for task in [task for task in tasks if not any(task in some for some in owners.values())]:
        for seen in share_checks(understood, task):
            owners[seen].add(task)
    return owners


def share_checks(understood: "Understanding", task: str) -> list[Seen]:
    """Makes every check that calls a task count for it too."""
    checks = [
        seen
        for seen in understood.checks
        if any(understood.parts.get(name) == task for name in seen.reached)
        if task not in understood.asserted.get(seen, ())
    ]
    for seen in checks:
        seen.step["also"].append(task)
    return checks


def points_of(
    understood: "Understanding", cells: list[dict], owners: dict[Seen, set[str]]
) -> dict[str, float]:
    """A cell's go to the tasks that it checks or, if it is marked by hand, to the unchecked ones
    that it holds. With none, it is a task itself."""
    points: Counter[str] = Counter()
    checked = {task for some in owners.values() for task in some}
    for cell in cells:
        inside = [seen for seen in understood.seen if cell["from"] <= seen.piece.line < cell["to"]]
        if cell["byHand"]:
            names = {name for seen in inside for name in seen.piece.binds}
            tasks = {t for t in understood.tasks if t.partition(".")[0] in names} - checked
        else:
            tasks = {task for seen in inside for task in owners.get(seen, ()) if task}
        for task in sorted(tasks) or [cell["name"]]:
            points[task] += round(cell["points"] / (len(tasks) or 1), 4)
    return points


def _named_task(understood: "Understanding", piece: Piece, called: list[str]) -> str | None:
    parts = understood.parts | {task: task for task in understood.tasks}
    if piece.kind != "test":
        return parts.get(piece.name) if piece.kind == "doctest" else None
    found = [
        (len(spelling), task in called, task)
        for part, task in parts.items()
        for spelling in _spellings(part)
        if task and _names_task(_PREFIX.sub("", piece.name), spelling)
    ]
    task = max(found)[2] if found else ""
    # A test that cannot reach the task is only named like it.
    reached = understood.source.reach(part for part in parts if parts[part] in called)
    return (
        task
        if task in called or task.partition(".")[0] in {r.partition(".")[0] for r in reached}
        else None
    )


def _observed(understood: "Understanding", seen: Seen) -> set[str]:
    """The tasks of which a comparing step sees something."""
    owners, last = set(), seen.step["last"]
    for call in seen.notes.calls:
        last = understood.parts.get(call.name) or last
        if understood.shows(call):
            owners.add(last)
    return owners


def _spellings(part: str) -> set[str]:
    owner, _, name = part.rpartition(".")
    prefixes = ["", f"{owner}_"] if owner else [""]
    return {prefix + short for prefix in prefixes for short in (name, name.strip("_"))}


def _names_task(test: str, task: str) -> bool:
    """`test` is the name of a test, less its `test_`."""
    return re.match(rf"{re.escape(task)}(?![^\W\d_])", test, re.IGNORECASE) is not None
