"""What is wrong with an exercise, and what is weak in it. problems.ts has the words."""

import ast
import re
from collections.abc import Iterator

from .call import Call
from .frozen import owned, same
from .proof import Proof
from .questions import is_public
from .sorting import is_ignored_test
from .understand import Understanding

type Remark = dict[str, object]


def _remark(kind: str, line: int, *tasks: str, **facts: object) -> Remark:
    return {"kind": kind, "line": line, "tasks": sorted(tasks), **facts}


def _line(understood: Understanding, name: str) -> int:
    return getattr(understood.source.definitions.get(name), "lineno", 0)


def problems(understood: Understanding) -> Iterator[Remark]:
    """Each would make the marks of its tasks wrong, or of them all if it names none."""
    needed = {other for seen in understood.seen if seen.is_check for other in seen.needs}
    for seen in understood.seen:
        if seen.notes.failure and (seen.is_check or seen in needed or seen in understood.kept):
            # The last call that was made may be another step's, and nothing to do with this one.
            failure = seen.notes.failure | ({} if seen.all_calls else {"call": "", "got": ""})
            tasks = [task for task in understood.tasks if seen in understood.checks_of(task)]
            tasks = tasks or [
                t for t in understood.tasks if any(seen in c.needs for c in understood.checks_of(t))
            ]
            if absence := understood.absence_behind(seen):
                yield absence.problem | {"tasks": sorted(tasks)}
            elif any(other.imitated for other in (seen, *seen.needs)):
                continue
            elif seen.notes.error and not seen.step["judge"]:
                yield _remark("error", failure["line"], *tasks, error=seen.notes.error)
            else:
                yield _remark("ownFailure", failure["line"], *tasks, failure=failure)
    yield from _not_run(understood)


def _not_run(understood: Understanding) -> Iterator[Remark]:
    source = understood.source
    used = source.reach(name for piece in source.pieces for name in piece.reads)
    for piece in filter(is_ignored_test, source.pieces):
        if piece.node.name not in {*used, *understood.tasks, *understood.given.names}:
            yield _remark("ignoredTest", piece.line, name=piece.node.name)
    for refusal in source.malformed:
        name = refusal.problem["name"]
        if name.partition(".")[0] not in understood.given.names:
            yield refusal.problem | {"tasks": [name] if understood.plan["checks"].get(name) else []}


def warnings(understood: Understanding, proof: Proof, exemplified: set[str]) -> Iterator[Remark]:
    for task in understood.tasks:
        checks, line = understood.checks_of(task), _line(understood, task)
        if task in proof.by_hand:
            yield _remark(line=line, **proof.by_hand[task]) | {"tasks": [task]}
            continue
        for exact in [exact for seen in checks for exact in seen.notes.exact][:1]:
            yield _remark("exactFloat", exact, task)
        for seeded in proof.seeded.get(task, [])[:1]:
            yield _remark("seeded", seeded, task)
        if understood.habits.get(task, {}).get("traces"):
            yield _remark("trace", line, task)
        if all(seen.piece.is_public and seen.step["judge"] != "calls" for seen in checks):
            yield _remark("noHiddenCheck", line, task)
        if task not in exemplified and line:
            yield _remark("noExample", line, task)
    yield from (_remark("extra", _line(understood, name), name=name) for name in understood.extras)
    for part, task in understood.parts.items():
        calls = [call for call in understood.calls if call.name == part and not call.error]
        if task and any(call.result is not None and _changes(call) for call in calls):
            yield _remark("returnsAndChanges", _line(understood, part), task)
    texts = [
        ast.get_docstring(n) or ""
        for n in (understood.source.shown.tree, *understood.source.shown.definitions.values())
    ]
    words = set(re.findall(r"\w+", " ".join(texts)))
    if understood.subject:
        words |= set(re.findall(r"\w+", " ".join(understood.source.shown.lines)))
    else:
        yield from _withheld(understood, words)
    for seen in understood.seen:
        piece = seen.piece
        is_tried = (seen.is_check or seen.step["judge"]) and not seen.notes.failure
        if is_tried and (absence := understood.absence_behind(seen)):
            yield absence.problem
        if seen in understood.kept:
            for name in sorted(seen.notes.reads - words):
                words.add(name)
                yield _remark("unnamedAttribute", piece.line, name=name)
        elif seen in understood.unsteady:
            yield _remark("chance", piece.line, name=understood.unsteady[seen])
        elif seen.notes.error and not seen.is_check and not seen.is_deliberate:
            yield _remark("skipped", piece.line, error=seen.notes.error)
        elif seen.notes.is_skipped:
            yield _remark("skippedTest", piece.line, name=piece.name)
        elif piece.kind == "test":
            yield _remark("idleTest", piece.line, name=piece.name)


def _withheld(understood: Understanding, words: set[str]) -> Iterator[Remark]:
    """The classes and variables that a task relies on, and that pupils never hear of."""
    source, given = understood.source, understood.given
    left = {*source.classes, *given.variables} - {*given.names, *understood.classes, *words}
    for part, task in understood.parts.items():
        for name in sorted(source.reach([part], understood.classes) & left) if task else ():
            left.remove(name)
            if is_public(name):
                yield _remark("withheld", _line(understood, part), task, name=name)


def _changes(call: Call) -> bool:
    return not any(owned(call.before)) and not same(call.before, call.after)
