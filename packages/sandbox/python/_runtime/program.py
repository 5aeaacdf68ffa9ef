"""Loads a copy: each top-level statement runs alone, and may fail or never end."""

import ast
import builtins
import sys
from contextlib import suppress
from itertools import dropwhile
from types import ModuleType

from . import budget, sheet, world
from .imports import Importer, find_file
from .outline import Definition, Outline
from .parsing import Broken, compile_node
from .spelling import meant, natural
from .state import State

#: A statement that may build a table gets more steps than one that may be the game loop.
STEPS_TO_BUILD = 300_000
STEPS_TO_PLAY = 20_000
STEPS_IN_ALL = 1_000_000
STEPS_ONCE_SPENT = 2_000
_DECLARATIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
_SCOPES = (ast.FunctionDef, ast.ClassDef, ast.comprehension)


class Program:
    def __init__(self, sources, wanted, caution):
        """`caution` is 1 to skip the statements that call something, 2 to only declare."""
        self.caution = caution
        self.files = [Outline(path, sources[path]) for path in sorted(sources, key=natural)]
        self.modules = {}
        self.absent = set()
        self.steps = STEPS_IN_ALL
        self.imported = {
            find_file(name, file, self.files) for file in self.files for name, _ in file.imports
        }
        self.rivals = {name: [] for name in wanted}
        for file in self.files:
            for definition in file.definitions:
                if name := meant(definition.name, wanted):
                    self.rivals[name].append(definition)
        self.chosen = {name: d for name in wanted if (d := self._choose(name))}
        world.reset(0, loading=True)
        # Scripts first: they import the rest in the order that the pupil tried.
        for file in sorted(self.files, key=lambda file: file in self.imported):
            self.load(file)
        for name in wanted:
            self._bind(name)
        self.state = State(self.modules.values())
        self.is_dirty = False

    def _choose(self, name):
        """Working code before stubs, the exact name, the fullest file, then the last file."""

        def merit(definition):
            file = definition.file
            answers = sum(any(d.file is file and d.works for d in r) for r in self.rivals.values())
            return (
                not definition.is_stub,
                not definition.within,
                definition.name == name,
                not definition.broken,
                not file.stem.startswith("test"),
                file in self.imported,
                answers,
            )

        # Within a file the last `def` of a name wins, as in Python.
        last = {(d.file, d.name, d.within): d for d in self.rivals[name] if d.within != "class"}
        return max(reversed(last.values()), key=merit, default=None)

    def namespace(self, file):
        return vars(self.modules[file])

    def load(self, file):
        if file in self.modules:
            return self.modules[file]
        module = self.modules[file] = ModuleType(file.stem if file in self.imported else "__main__")
        module.__file__ = file.path
        module.__builtins__ = {**vars(builtins), "__import__": Importer(file, self)}
        sys.modules["__main__"] = sys.modules.setdefault(module.__name__, module)
        for definition in file.definitions:
            if definition.broken:
                vars(module)[definition.name] = _raiser(definition)
        for part in file.parts:
            if not isinstance(part, Broken) and self._dares(part.node):
                self._run(part.code, file, _allowance(part.node))
                self._keep(file, part.node)
        # A `def` in a block that did not run to its end is still the pupil's function.
        for definition in file.definitions:
            if definition.node and not definition.within and definition.name not in vars(module):
                self._define(definition)
        # So is a constant in such a block.
        needed = {name for other in self.files for d in other.definitions for name in d.outer}
        for part in file.parts:
            if not isinstance(part, Broken) and needed & self._unbound(part.node, file):
                self._resume(part.node, file)
        # And a global that some function, not yet called, would set for the others.
        for node in _global_assignments(file):
            if _names_bound(node) <= self._unbound(node, file) and self._dares(node):
                self._run(compile_node(file.path, node), file, STEPS_TO_PLAY)
        return module

    def _unbound(self, node, file):
        return _names_bound(node) - self.namespace(file).keys()

    def _resume(self, node, file):
        """Runs the blocks of a statement, each from where it first binds a name still unbound."""
        for block in (getattr(node, field, ()) for field in ("body", "orelse", "finalbody")):
            for inner in dropwhile(lambda inner: not self._unbound(inner, file), block):
                if self._dares(inner) and not isinstance(inner, ast.FunctionDef):
                    with suppress(SyntaxError):  # A `break`, out of its loop.
                        self._run(compile_node(file.path, inner), file, _allowance(inner))
                    if not isinstance(inner, ast.ClassDef):
                        self._resume(inner, file)

    def _dares(self, node):
        if self.caution == 0 or isinstance(node, _DECLARATIONS):
            return True
        risks = (ast.Call, ast.Pow, ast.While)
        return self.caution == 1 and not any(isinstance(n, risks) for n in ast.walk(node))

    def _run(self, code, file, steps):
        outer = budget.left
        budget.left = steps = min(steps, max(self.steps, STEPS_ONCE_SPENT))
        try:
            exec(code, self.namespace(file))
        except BaseException:
            pass
        self.steps -= steps - max(budget.left, 0)
        budget.left = outer
        world.forget_prompts()
        sheet.settle()

    def _keep(self, file, node):
        """Remembers each function as defined: `partie = partie()` may come later."""
        for definition in file.definitions if isinstance(node, ast.FunctionDef) else ():
            if definition.node is node:
                definition.function = self.namespace(file).get(node.name)

    def _define(self, definition):
        try:
            code = compile_node(definition.file.path, definition.node)
        except SyntaxError:
            return
        self._run(code, definition.file, STEPS_TO_BUILD)
        self._keep(definition.file, definition.node)

    def _bind(self, name):
        definition = self.chosen.get(name)
        if definition is None:
            # `f = lambda ...` and `f = g` define a function too.
            for file in self.files:
                value = self.namespace(file).get(name)
                if name in file.variables and hasattr(value, "__code__"):
                    line = value.__code__.co_firstlineno
                    self.chosen[name] = Definition(name, file, line, function=value)
            return
        if definition.broken:
            definition.function = _raiser(definition)
        elif definition.function is None:
            self._define(definition)
        if definition.function is not None:
            self.namespace(definition.file)[definition.name] = definition.function


def _names_bound(statement):
    """The variables and modules that a statement and its blocks may bind."""
    names, nodes = set(), [statement]
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif not isinstance(node, _SCOPES):
            nodes += ast.iter_child_nodes(node)
    return names - {"*"}


def _global_assignments(file):
    """Those that the functions start from: outside any block, and calling only builtins."""
    for body in (definition.node.body for definition in file.definitions if definition.node):
        declared = {name for node in body if isinstance(node, ast.Global) for name in node.names}
        for node in body:
            names = _names_bound(node) if declared and isinstance(node, ast.Assign) else None
            if names and names <= declared and all(map(_is_plain, ast.walk(node))):
                yield node


def _is_plain(node):
    if isinstance(node, ast.Call):
        return hasattr(builtins, getattr(node.func, "id", ""))
    return not isinstance(node, (ast.Yield, ast.YieldFrom))


def _allowance(node):
    may_play = isinstance(node, (ast.While, ast.Expr, ast.If, ast.Try))
    return STEPS_TO_PLAY if may_play else STEPS_TO_BUILD


def _raiser(definition):
    """What stands for a function with a syntax error, so that the files that import it load."""

    def broken(*args, **options):
        place = (definition.file.path, definition.broken.line, 1, "")
        raise SyntaxError(definition.broken.message, place)

    return broken
