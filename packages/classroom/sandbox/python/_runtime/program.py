"""Loads a copy: each top-level statement runs alone, and may fail or never end."""

import ast
import builtins
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import dropwhile
from types import CodeType, ModuleType

from . import budget, guard, keyboard, older, sheet, world
from .guesses import Before, Guess, Guesses
from .imports import Importer, imported_by
from .naming import choose, rivals_of
from .outline import Definition, Outline, names_bound
from .parsing import compile_node, early_annotation
from .spelling import natural
from .state import State

#: A statement that may build a table gets more steps than one that may be the game loop.
STEPS_TO_BUILD = 300_000
STEPS_TO_PLAY = 20_000
STEPS_IN_ALL = 1_000_000
STEPS_ONCE_SPENT = 2_000
STEPS_TO_FINISH = 5_000_000
DECLARATIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


class Program:
    def __init__(
        self,
        sources: dict[str, str],
        wanted: list[str],
        caution: int,
        choices: dict[str, object] | None = None,
        attached: dict[str, str] | None = None,
    ) -> None:
        """`caution` is 1 to skip the statements that call something, 2 to only declare.

        `choices` is the `Choices` of program.ts. `attached` modules are only there to be imported.
        """
        self.caution, self.choices = caution, choices or {}
        self.own = [Outline(path, sources[path]) for path in sorted(sources, key=natural)]
        self.files = self.own + [Outline(*entry) for entry in (attached or {}).items()]
        #: The pupil's files, by their rank in the request.
        self._ranks = {file: [*sources].index(file.path) for file in self.own}
        guard.watch(self._ranks)
        self.modules: dict[Outline, ModuleType] = {}
        self.absent: set[str] = set()
        self.has_raised = False
        self.steps = STEPS_IN_ALL
        self.guesses = Guesses(self.files)
        self.imported = {other for file in self.files for other in imported_by(file, self.files)}
        self.rivals = rivals_of(self.own, wanted)
        self.chosen = {name: d for name in wanted if (d := self._choose(name))}
        keyboard.chosen = dict(self.choices.get("answers", ()))
        keyboard.pauses = {(file.path, line) for file in self.files for line in file.pauses}
        world.reset(0, loading=True)
        # Scripts first: they import the rest in the order that the pupil tried.
        for file in sorted(self.own, key=lambda file: file in self.imported):
            self.load(file)
        if place := self.choices.get("before"):
            self.guesses.go_back(place["file"], place["line"])
        for name in wanted:
            self._bind(name)
        self.state = State(self.modules.values())
        self.is_dirty = False

    def _choose(self, name: str) -> Definition | None:
        place = dict(self.choices.get("functions", ())).get(name)
        for file in self.own if place else ():
            for definition in file.definitions:
                if (file.path, definition.line) == (place["file"], place["line"]):
                    if definition not in self.rivals[name]:
                        self.rivals[name].append(definition)
                    return definition
        return choose(name, self.rivals, self.imported)

    def namespace(self, file: Outline) -> dict[str, object]:
        return vars(self.modules[file])

    def load(self, file: Outline) -> ModuleType:
        if file in self.modules:
            return self.modules[file]
        name = file.stem if file in self.imported else "__main__"
        module = self.modules[file] = new_module(file, name, self)
        if sys.modules.setdefault(name, module) is sys.modules["__main__"]:
            # `pickle` finds her classes there, and `doctest` and `unittest` find nothing to run.
            sys.modules[name].__getattr__ = partial(getattr, module)
        for definition in file.definitions + file.classes:
            if definition.broken and not definition.owner:
                vars(module)[definition.name] = _raiser(definition)
        for part in file.statements:
            if self._dares(part.node):
                self._run(part.node, part.code, file, _allowance(part.node))
        # A `def` in a block that did not run to its end is still the pupil's function.
        for definition in file.definitions + file.classes:
            if definition.node and not definition.within and definition.name not in vars(module):
                self._define(definition)
        # So is a constant in such a block.
        needed = {name for other in self.files for d in other.definitions for name in d.outer}
        for part in file.statements:
            if needed & self._unbound(part.node, file):
                self._resume(part.node, file)
        # And a global that some function, not yet called, would set for the others.
        for node in _global_assignments(file):
            if names_bound(node) <= self._unbound(node, file) and self._dares(node):
                self._run(node, compile_node(file.path, node), file, STEPS_TO_PLAY)
        return module

    def _unbound(self, node: ast.stmt, file: Outline) -> set[str]:
        return names_bound(node) - self.namespace(file).keys()

    def _resume(self, node: ast.stmt, file: Outline) -> None:
        """Runs the blocks of a statement, each from where it first binds a name still unbound."""
        for block in (getattr(node, field, ()) for field in ("body", "orelse", "finalbody")):
            for inner in dropwhile(lambda inner: not self._unbound(inner, file), block):
                if self._dares(inner) and not isinstance(inner, ast.FunctionDef):
                    with suppress(SyntaxError):  # A `break`, out of its loop.
                        self._run(inner, compile_node(file.path, inner), file, _allowance(inner))
                    if not isinstance(inner, ast.ClassDef):
                        self._resume(inner, file)

    def _dares(self, node: ast.stmt) -> bool:
        if self.caution == 0 or isinstance(node, DECLARATIONS):
            return True
        risks = (ast.Call, ast.Pow, ast.While)
        return self.caution == 1 and not any(isinstance(n, risks) for n in ast.walk(node))

    def _run(self, node: ast.stmt, code: CodeType, file: Outline, steps: int) -> None:
        namespace, outer, error = self.namespace(file), budget.left, None
        before = Before(namespace, node)
        is_patient = {"file": file.path, "line": node.lineno} in self.choices.get("finish", ())
        steps = STEPS_TO_FINISH if is_patient else min(steps, max(self.steps, STEPS_ONCE_SPENT))
        if file in self._ranks:
            guard.claim(code, self._ranks[file])
        budget.start(steps)
        try:
            exec(code, namespace)
        except BaseException as raised:
            error = raised
            self.has_raised |= isinstance(error, Exception)
        self.steps -= 0 if is_patient else steps - max(budget.left, 0)
        self.guesses.note(file, node, before, namespace, _made_up(error))
        budget.left = outer
        keyboard.forget_prompts()
        world.simulated.clear()
        sheet.settle()
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            self._keep(file, node)
            if not file.newer and "__future__" not in dict(file.imports):
                file.newer = early_annotation(node, partial(_may_be_bound, file, before))

    def _keep(self, file: Outline, node: ast.FunctionDef | ast.ClassDef) -> None:
        """Remembers each function as defined: `partie = partie()` may come later."""
        value = self.namespace(file).get(node.name)
        for definition in file.definitions + file.classes:
            if definition.node is node:
                definition.function = value
            elif definition.owner == node.name and isinstance(value, type):
                if definition.broken and definition.name not in vars(value):
                    setattr(value, definition.name, _raiser(definition))
                definition.function = vars(value).get(definition.name)

    def _define(self, definition: Definition) -> None:
        with suppress(SyntaxError):
            code = compile_node(definition.file.path, definition.node)
            self._run(definition.node, code, definition.file, STEPS_TO_BUILD)

    def _bind(self, name: str) -> None:
        definition = self.chosen.get(name)
        if definition is None:
            self._bind_without_def(name)
        elif not definition.owner:
            if definition.broken:
                definition.function = _raiser(definition)
            elif definition.function is None:
                self._define(definition)
            if definition.function is not None:
                self.namespace(definition.file)[definition.name] = definition.function

    def _bind_without_def(self, name: str) -> None:
        """`f = lambda ...` and `f = g` define a function too, and a method may be inherited."""
        first, _, method = name.partition(".")
        for file in self.own:
            value = self.namespace(file).get(first)
            value = getattr(value, method, None) if method else value
            if first in file.variables and hasattr(value, "__code__"):
                line, owner = value.__code__.co_firstlineno, first if method else None
                self.chosen[name] = Definition(
                    method or first, file, line, owner=owner, function=value
                )


def new_module(file: Outline, name: str, program: Program) -> ModuleType:
    module = ModuleType(name)
    module.__file__ = file.path
    module.__builtins__ = {**vars(builtins), "__import__": Importer(file, program)}
    return module


def _may_be_bound(file: Outline, before: Before, name: str) -> bool:
    """`import *` may bring any name that the file does not define itself."""
    has_star = any("*" in names for _, names in file.imports)
    return name in before.values or (has_star and name not in file.variables)


def _made_up(error: BaseException | None) -> list[Guess]:
    """What would have gone otherwise at home, in the statement that has just run."""
    libraries = world.simulated - {"input"}
    guesses = [
        {"kind": "answer", "question": question, "isNumber": is_number}
        for question, is_number in keyboard.asked.items()
    ]
    if gone := error and older.removed(error):
        libraries.add(gone)
    guesses += [{"kind": "imitated", "what": library} for library in sorted(libraries)]
    if isinstance(error, FileNotFoundError):
        guesses.append({"kind": "file", "what": str(error.filename)})
    if budget.left < 0 and not world.simulated:
        guesses.append({"kind": "cut"})
    return guesses


def _global_assignments(file: Outline) -> Iterator[ast.Assign]:
    """Those that the functions start from: outside any block, and calling only builtins."""
    for body in (definition.node.body for definition in file.definitions if definition.node):
        declared = {name for node in body if isinstance(node, ast.Global) for name in node.names}
        for node in body:
            names = names_bound(node) if declared and isinstance(node, ast.Assign) else None
            if names and names <= declared and all(map(_is_plain, ast.walk(node))):
                yield node


def _is_plain(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return hasattr(builtins, getattr(node.func, "id", ""))
    return not isinstance(node, (ast.Yield, ast.YieldFrom))


def _allowance(node: ast.stmt) -> int:
    may_play = isinstance(node, (ast.While, ast.Expr, ast.If, ast.Try))
    return STEPS_TO_PLAY if may_play else STEPS_TO_BUILD


def _raiser(definition: Definition) -> Callable[..., None]:
    """What stands for a function with a syntax error, so that the files that import it load."""

    def broken(*args: object, **options: object) -> None:
        place = (definition.file.path, definition.broken.line, 1, "")
        raise SyntaxError(definition.broken.message, place)

    return world.named(definition.name, broken)
