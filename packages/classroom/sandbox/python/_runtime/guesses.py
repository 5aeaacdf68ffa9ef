"""Notes, for each global variable, what the loader made up on the way to its value."""

import ast
import builtins
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from .outline import Outline, names_bound

_ABSENT = object()

#: A `Guess` of program.ts.
Guess = dict


@dataclass
class _Reuse:
    name: str
    file: Outline
    line: int
    namespace: dict[str, object]
    previous: object


class Before:
    """A namespace as a statement finds it."""

    def __init__(self, namespace: dict[str, object], node: ast.stmt) -> None:
        self.values = dict(namespace)
        self.contents = {} if isinstance(node, ast.FunctionDef) else _contents(namespace)


class Guesses:
    def __init__(self, files: list[Outline]) -> None:
        self._definitions = [definition for file in files for definition in file.definitions]
        self._behind: dict[str, list[Guess]] = {}
        self._reuses: list[_Reuse] = []

    def note(
        self,
        file: Outline,
        node: ast.stmt,
        before: Before,
        namespace: dict[str, object],
        made_up: list[Guess],
    ) -> None:
        """Takes in a statement that has run."""
        old = before.values
        changed = [name for name, value in namespace.items() if old.get(name, _ABSENT) is not value]
        for name in [*changed, *(old.keys() - namespace.keys())]:
            if name in old or hasattr(builtins, name):
                previous = old.get(name, _ABSENT)
                self._reuses.append(_Reuse(name, file, node.lineno, namespace, previous))
        if not made_up and not self._behind:
            return
        guesses = [{**guess, "file": file.path, "line": node.lineno} for guess in made_up]
        if not isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            guesses += [guess for name in self._read_by(node) for guess in self.behind(name)]
        for name in changed:
            self._behind.pop(name, None)
        if guesses:
            now = _contents(namespace)
            filled = [name for name, held in before.contents.items() if now.get(name) != held]
            bound = {*changed, *names_bound(node)} - (_constants(node) - old.keys())
            for name in {*bound, *filled, *_stored_into(node)}:
                known = self._behind.setdefault(name, [])
                known += [guess for guess in guesses if guess not in known]

    def behind(self, name: str) -> list[Guess]:
        return self._behind.get(name, [])

    def reuses(self, name: str, file: Outline, line: int) -> list[Guess]:
        """The statements that gave the name another value, after a function at this place."""
        return [
            {"kind": "reused", "file": file.path, "line": reuse.line}
            for reuse in self._reuses
            if reuse.name == name and reuse.file is file and reuse.line > line
        ]

    def go_back(self, path: str, line: int) -> None:
        """Gives each name that was reused from this line on the value that it had before."""
        for reuse in reversed(self._reuses):
            if reuse.file.path == path and reuse.line >= line:
                reuse.namespace[reuse.name] = reuse.previous
                if reuse.previous is _ABSENT:
                    del reuse.namespace[reuse.name]

    def _read_by(self, node: ast.stmt) -> list[str]:
        """The names that a statement reads, itself or through the functions that it calls."""
        names = [
            getattr(inner, "id", None) or inner.attr
            for inner in ast.walk(node)
            if isinstance(inner, (ast.Name, ast.Attribute)) and isinstance(inner.ctx, ast.Load)
        ]
        names += [
            getattr(n.target, "id", "") for n in ast.walk(node) if isinstance(n, ast.AugAssign)
        ]
        if isinstance(node, ast.ImportFrom):
            return [alias.name for alias in node.names if alias.asname]
        for name in names:
            for definition in self._definitions:
                if definition.name == name:
                    names += [other for other in definition.outer if other not in names]
        return names


def _contents(namespace: dict[str, object]) -> dict[str, list[int]]:
    """Enough of each container to tell that a statement has filled or changed it."""
    return {
        name: [len(value), *map(id, islice(value.values() if type(value) is dict else value, 1000))]
        for name, value in namespace.items()
        if type(value) in (list, dict, set) and name != "__builtins__"
    }


def _constants(node: ast.stmt) -> set[str]:
    """The names that a statement binds in one place only, and to a value that is written out."""
    nodes = list(ast.walk(node))
    stored = [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    return {
        name
        for inner in nodes
        if isinstance(inner, ast.Assign)
        and not any(isinstance(part, ast.Name) for part in ast.walk(inner.value))
        for name in names_bound(inner)
        if stored.count(name) == 1
    }


def _stored_into(node: ast.stmt) -> Iterator[str]:
    """The `table` of `table[i][j] = x` or `table.size = x`."""
    for inner in ast.walk(node):
        if isinstance(inner, (ast.Subscript, ast.Attribute)) and isinstance(inner.ctx, ast.Store):
            while isinstance(inner, (ast.Subscript, ast.Attribute)):
                inner = inner.value
            yield getattr(inner, "id", "")
