"""The teacher's solution as a pupil's copy, on which `check` tries the marking."""

import ast
from typing import TYPE_CHECKING

from _runtime.prying import ways_in

from .names import reads_of
from .syntax import first_line

if TYPE_CHECKING:
    from .understand import Understanding


def as_copy(understood: "Understanding") -> str:
    """Without her tests, nor whatever traces for them: a check may do so, and a copy may not."""
    source, subject = understood.source, understood.subject
    needed = source.reach([*understood.parts, *understood.classes])

    def is_backstage(node: ast.stmt) -> bool:
        name = getattr(node, "name", "")
        if name in source.tests or name in source.support or source.is_in_tests(node):
            return True
        reached = source.reach(reads_of(node), needed) & source.definitions.keys() - needed
        trees = [node, *(source.definitions[other] for other in reached)]
        return name not in needed and any(any(ways_in(tree)) for tree in trees)

    lines = list(source.lines)
    for node in filter(is_backstage, source.tree.body):
        start = first_line(node) - 1
        lines[start : node.end_lineno] = [""] * (node.end_lineno - start)
    given = subject.preamble if subject else ()
    return "\n".join([*(piece.source for piece in given if not is_backstage(piece.node)), *lines])
