"""Notes, for each global variable, what the loader made up on the way to its value."""

import ast
import builtins
from collections.abc import Iterator
from dataclasses import dataclass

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


class Guesses:
    def __init__(self, files: list[Outline]) -> None:
        self._definitions = [definition for file in files for definition in file.definitions]
        self._behind: dict[str, list[Guess]] = {}
        self._reuses: list[_Reuse] = []

    def note(
        self,
        file: Outline,
        node: ast.stmt,
        before: dict[str, object],
        namespace: dict[str, object],
        made_up: list[Guess],
    ) -> None:
        """Takes in a statement that has run: `before` is the namespace as it found it."""
        changed = [
            name for name, value in namespace.items() if before.get(name, _ABSENT) is not value
        ]
        for name in [*changed, *(before.keys() - namespace.keys())]:
            if name in before or hasattr(builtins, name):
                previous = before.get(name, _ABSENT)
                self._reuses.append(_Reuse(name, file, node.lineno, namespace, previous))
        if not made_up and not self._behind:
            return
        guesses = [{**guess, "file": file.path, "line": node.lineno} for guess in made_up]
        if not isinstance(node, ast.FunctionDef):
            guesses += [guess for name in self._read_by(node) for guess in self.behind(name)]
        for name in changed:
            self._behind.pop(name, None)
        if guesses:
            for name in {*changed, *names_bound(node), *_altered_by(node, namespace)}:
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
        names += [getattr(n.target, "id", "") for n in ast.walk(node) if isinstance(n, ast.AugAssign)]
        if isinstance(node, ast.ImportFrom):
            return [alias.name for alias in node.names if alias.asname]
        for name in names:
            for definition in self._definitions:
                if definition.name == name:
                    names += [other for other in definition.outer if other not in names]
        return names


def _altered_by(node: ast.stmt, namespace: dict[str, object]) -> Iterator[str]:
    """The containers that a statement may fill, as in `TABLE.append(x)` or `TABLE[i] = x`."""
    for inner in ast.walk(node):
        is_stored = isinstance(inner, ast.Subscript) and not isinstance(inner.ctx, ast.Load)
        if is_stored or isinstance(inner, ast.Attribute):
            while isinstance(inner, (ast.Subscript, ast.Attribute)):
                inner = inner.value
            if isinstance(namespace.get(getattr(inner, "id", "")), (list, dict, set)):
                yield inner.id
