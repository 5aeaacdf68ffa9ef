"""What a pupil's own trials, at the top level of her file, have left in her definitions."""

import ast
from collections.abc import Iterator
from types import FunctionType

from _runtime.program import Program

from .examples import literal
from .frozen import Freezer
from .names import binds_of, reads_of

_ROOM = 1000


def traces(program: Program) -> Iterator[tuple[object, str, object]]:
    """Each class counter, default list or memo that has changed: owner, name and first value."""
    for definition in (d for file in program.own for d in file.definitions + file.classes):
        node, owner = definition.node, definition.function
        if isinstance(node, ast.ClassDef) and isinstance(owner, type):
            for member in node.body:
                is_set = isinstance(member, (ast.Assign, ast.AnnAssign)) and member.value
                for name in binds_of(member) & vars(owner).keys() if is_set else ():
                    now = vars(owner)[name]
                    if (first := _first(member.value, now)) is not now:
                        yield owner, name, first
        elif isinstance(node, ast.FunctionDef) and isinstance(owner, FunctionType):
            now = owner.__defaults__ or ()
            first = tuple(_first(*pair) for pair in zip(node.args.defaults, now))
            if any(old is not new for old, new in zip(first, now)):
                yield owner, "__defaults__", first
    for file, module in program.modules.items():
        recursive = {d.node for d in file.definitions if not d.within and d.name in d.outer}
        for name, written in _memos([part.node for part in file.statements], recursive):
            now = vars(module).get(name)
            if (first := _first(written, now)) is not now:
                yield module, name, first


def _memos(body: list[ast.stmt], recursive: set[ast.stmt]) -> Iterator[tuple[str, ast.expr]]:
    """The variables that are set once, then left to functions that call themselves."""
    names = {node: reads_of(node) | binds_of(node) for node in body if recursive}
    for node in names:
        for name in binds_of(node) if isinstance(node, ast.Assign) else ():
            users = {other for other in body if other is not node and name in names[other]}
            if users and users <= recursive:
                yield name, node.value


def _first(written: ast.expr, now: object) -> object:
    first, freeze = literal(ast.unparse(written)), Freezer((), _ROOM)
    is_alike = type(first) is type(now) is not object
    return first if is_alike and freeze(first) != freeze(now) else now
