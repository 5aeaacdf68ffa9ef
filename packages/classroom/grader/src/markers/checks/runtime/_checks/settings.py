"""`POINTS`, `RUNS`, `FOURNI`, `INTERDIT`, `RECURSIF`: what a teacher may say of her exercise."""

import ast
from collections.abc import Container

from .source import Refusal, Source

_SAFE = {"__builtins__": {"dict": dict, "list": list, "tuple": tuple}}


class Settings:
    """Takes them out of the file. One that her functions read is a constant like any other."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.lines: dict[str, int] = {}
        self.points: dict[str, float] | None = None
        self.given: list[str] | None = None
        points, self._runs = self._take("POINTS"), self._take("RUNS")
        given = self._take("FOURNI", "GIVEN")
        #: As she wrote them, by the name that she used. rules.py reads them.
        self.forbidden = self._take_each("INTERDIT", "FORBIDDEN")
        self.recursive = self._take_each("RECURSIF", "RECURSIVE")
        if points is not None:
            is_right = isinstance(points, dict) and points and _are_texts(list(points))
            if not is_right or not all(_is_positive(value) for value in points.values()):
                raise self._malformed("POINTS", '{"gagnant": 3, "Pile.depiler": 1}')
            self.points = {self.id_of(name): value for name, value in points.items()}
        if given is not None:
            name = next(iter(self.lines.keys() & {"FOURNI", "GIVEN"}))
            if not _are_texts(given):
                raise self._malformed(name, '["grille_vide", "Noeud"]')
            self.given = [self.id_of(one) for one in given]
            known = {*source.definitions, *(n for piece in source.pieces for n in piece.binds)}
            self.refuse_unknown(name, self.given, known)
            self.given = [one for one in self.given if one not in (self.points or ())]
        runs = self._runs
        if runs is not None and not (
            isinstance(runs, (list, tuple)) and all(map(_are_texts, runs))
        ):
            raise self._malformed("RUNS", '[["coup_possible"], ["gagnant"]]')

    def stages(self, tasks: list[str]) -> dict[str, int]:
        """A task that no Run names is due by the last."""
        runs = [[self.id_of(name) for name in run] for run in self._runs or ()]
        known = {*tasks, *(task.partition(".")[0] for task in tasks)}
        for name in sorted({name for run in runs for name in run} - known):
            raise self.refusal("notATask", "RUNS", name=name)

        def stage(task: str) -> int:
            names = (task, task.partition(".")[0])
            found = (n for name in names for n, run in enumerate(runs, 1) if name in run)
            return next(found, max(len(runs), 1))

        return {task: stage(task) for task in tasks}

    def refuse_unknown(self, setting: str, names: list[str], known: Container[str]) -> None:
        for name in names:
            if name not in known:
                raise Refusal("unknownName", self.lines[setting], name=name, setting=setting)

    def id_of(self, name: str) -> str:
        """A method needs no class where only one has it."""
        methods = [other for other in self.source.definitions if other.endswith(f".{name}")]
        return methods[0] if len(methods) == 1 and name not in self.source.definitions else name

    def _take(self, *names: str) -> object:
        source, value = self.source, None
        functions = [name for name in source.definitions if not name.startswith("test")]
        for piece in list(source.pieces):
            is_assignment = isinstance(piece.node, (ast.Assign, ast.AnnAssign)) and piece.node.value
            for name in piece.binds & set(names) - source.reach(functions) if is_assignment else ():
                self.lines[name] = piece.line
                source.pieces.remove(piece)
                try:
                    value = eval(ast.unparse(piece.node.value), dict(_SAFE))
                except Exception:
                    value = False
        return value

    def _take_each(self, *names: str) -> dict[str, object]:
        return {name: value for name in names if (value := self._take(name)) is not None}

    def refusal(self, kind: str, setting: str, **facts: str) -> Refusal:
        return Refusal(kind, self.lines[setting], setting=setting, **facts)

    def _malformed(self, setting: str, example: str) -> Refusal:
        return self.refusal("malformed", setting, example=example)


def _are_texts(value: object) -> bool:
    return isinstance(value, (list, tuple, set)) and all(isinstance(item, str) for item in value)


def _is_positive(value: object) -> bool:
    return type(value) in (int, float) and 0 < value < 1e9
