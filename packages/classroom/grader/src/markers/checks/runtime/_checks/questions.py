"""Which functions and methods are the pupil's to write."""

import ast
from collections.abc import Iterable
from typing import TYPE_CHECKING

from .sorting import is_harness, is_main
from .source import Source
from .syntax import last_name

if TYPE_CHECKING:
    from .understand import Understanding


def is_public(part: str) -> bool:
    """Whether its name allows a function or a method to be a task."""
    *owner, name = part.split(".")
    is_private = [n.startswith("_") and not n.endswith("__") for n in (*owner, name)]
    return not any(is_private) and name not in ("__init__", "__post_init__", "__new__")


def owner_of(part: str) -> str:
    """A method's class, or the function itself."""
    return part.partition(".")[0]


def candidates(understood: "Understanding") -> dict[str, str | None]:
    """What is watched while the file is surveyed, with the task that each would be."""
    source, points = understood.source, understood.settings.points
    names = [n for n in source.definitions if n not in source.classes and n not in source.tests]
    names = [n for n in names if owner_of(n) not in understood.variables]
    names += sorted(understood.variables)
    if points is None:
        tasks = {name: name for name in names if _may_be_task(understood, name)}
        owners = {*map(owner_of, tasks)}
    else:
        tasks = {name: name if name in points else owner_of(name) for name in names}
        tasks = {name: task for name, task in tasks.items() if task in points}
        owners = {*map(owner_of, points)}
    parts = {
        name: None if name in understood.named else tasks.get(name)
        for name in names
        if owner_of(name) in owners
    }
    # A dataclass has an `__init__` too.
    for name in sorted(source.classes & owners - understood.variables):
        parts.setdefault(f"{name}.__init__", name if name in (points or ()) else None)
    return parts


def _may_be_task(understood: "Understanding", name: str) -> bool:
    source, subject = understood.source, understood.subject
    if name in understood.variables:
        return True
    if owner_of(name) in understood.named or source.is_in_tests(source.definitions[name]):
        return False
    is_checker = "." not in name and is_harness(source, name)
    if subject and name in subject.source.definitions:
        return name in subject.differing and not is_checker
    # CodEx never runs the asserts of `exo_corr.py`: what they alone call is asked of nobody.
    if subject and understood.is_codex and "." not in name and name not in subject.words:
        tests = (piece for piece in source.pieces if source.is_in_tests(piece.node))
        if not any(name in piece.reads for piece in tests):
            return False
    # She adds it to a class that pupils are given, for her checks to compare its objects.
    if subject and name.endswith(".__eq__") and owner_of(name) in subject.source.classes:
        return bool({*source.methods(owner_of(name))} - subject.given - {name})
    return is_public(name) and not is_checker and not _is_inner_iterator(source, owner_of(name))


def _is_inner_iterator(source: Source, name: str) -> bool:
    """A class of iterators that other code builds and no check names: a generator would do."""
    users = [piece for piece in source.pieces if name in piece.reads and piece.name != name]
    is_inner = bool(users) and all(piece.is_declaration and piece.name for piece in users)
    return f"{name}.__next__" in source.definitions and is_inner


def unchecked(understood: "Understanding", checked: list[str]) -> list[str]:
    """The questions that no check calls."""
    source, subject = understood.source, understood.subject
    asked = [
        name
        for name in (subject.differing if subject else ())
        if name not in checked and name not in understood.named
        if name in understood.parts or (owner_of(name) == name and subject.is_question(name))
    ]
    # The subject calls it or names it, and lacks it, so it is no mere helper of hers.
    missed = {n for p in subject.source.pieces for n in p.reads} if subject else set()
    missed |= {n for n in understood.parts if subject and subject.names(n)}
    asked += [
        n for n, task in understood.parts.items() if task and n in missed - {*checked, *asked}
    ]
    checked = [*checked, *asked]
    tried = [seen.piece.node for seen in understood.kept]
    used = _used(
        source, [*tried, *(source.definitions.get(n) for n in (*checked, *understood.named))]
    )
    owners = {*map(owner_of, checked), *(subject.source.classes if subject else ())}
    left = [
        name
        for name, task in understood.parts.items()
        if task and name not in checked and name not in used and not name.endswith("__")
        if name in source.definitions and not name.startswith("test") and not is_main(source, name)
        if owner_of(name) in owners or owner_of(name) not in used
    ]
    for name in reversed(list(left)):
        if name in _used(source, (source.definitions[other] for other in left if other != name)):
            left.remove(name)
    return [*asked, *left]


def extras(understood: "Understanding", names: list[str]) -> list[str]:
    """Beside tests of their own, the unchecked ones that the subject has no word of."""
    if not (understood.subject and understood.has_own_tests):
        return []
    words = understood.subject.words
    reached = {name for seen in understood.checks for name in seen.reached}
    return [n for n in names if n.rpartition(".")[2] not in words and n not in reached]


def free_constants(understood: "Understanding") -> set[str]:
    """Those that checks only use beside another task: their values are the pupil's to choose."""
    variables, parts = understood.variables, understood.parts
    used, pinned = set(), set()
    for seen in understood.checks:
        is_alone = not any(parts.get(name) for name in seen.reached - variables)
        (pinned if is_alone else used).update(variables.intersection(seen.called))
    blanks = understood.subject.blanks if understood.subject else ()
    pinned |= {name for piece in blanks for name in piece.binds}
    return {name for name in used - pinned if name.isupper()} - understood.source.classes


def _used(source: Source, nodes: Iterable[ast.AST | None]) -> set[str]:
    """The definitions that this code names, and so on. A method goes by its own name."""
    pending, used = [node for node in nodes if node], set()
    for node in pending:
        words = set(map(last_name, ast.walk(node)))
        for name in source.definitions.keys() - used:
            owner, _, short = name.rpartition(".")
            if short in words or (short.endswith("__") and owner in words):
                used.add(name)
                pending += [] if name in source.classes else [source.definitions[name]]
    return used
