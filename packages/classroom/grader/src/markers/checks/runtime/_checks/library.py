"""What the teacher's file imports: her own modules, a `random` of its own, and enough of pytest."""

import builtins
import doctest
import math
import random
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING

from _runtime import dummies
from _runtime.service import ask

from .instrument import compiled

try:
    import nsi
except ImportError:  # No engines were handed down.
    nsi = None

if TYPE_CHECKING:
    from .run import Run

_import = builtins.__import__
_DRAWS = [name for name in random.__all__ if name.islower()]
_Random = random.Random


def _module(name: str, base: ModuleType | None = None, **members: object) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(vars(base) if base else {}, **members)
    return module


def _clean(*args: object, **options: object) -> doctest.TestResults:
    """Her examples are steps of their own, so her call to run them has nothing left to do."""
    return doctest.TestResults(0, 0)


class Library:
    """The `__import__` of the teacher's code."""

    def __init__(self, run: "Run") -> None:
        self.run = run
        self.chance = _Random(0)
        self.modules: dict[str, ModuleType] = {}

    def __call__(
        self,
        name: str,
        globals: dict | None = None,
        locals: dict | None = None,
        fromlist: tuple[str, ...] = (),
        level: int = 0,
    ) -> ModuleType:
        top = name.partition(".")[0]
        if module := self._load(name):
            for inner in fromlist or ():
                if not hasattr(module, inner):
                    self._load(f"{name}.{inner}")
            return module if fromlist else self.modules[top]
        if top not in dummies.HARMLESS or top == "turtle":
            try:
                return _import(name, None, None, fromlist)
            except ImportError:
                self.run.notes.absent = name
        return dummies.module(name if fromlist else top, [])

    def _load(self, name: str) -> ModuleType | None:
        if name not in self.modules and (module := self._beside(name) or self._imitation(name)):
            self.modules[name] = module
        return self.modules.get(name)

    def _beside(self, name: str) -> ModuleType | None:
        sources, stem = self.run.plan["modules"], name.replace(".", "/")
        if not any(path == f"{stem}.py" or path.startswith(f"{stem}/") for path in sources):
            return None
        module = self.modules[name] = _module(name, __builtins__=self.run.builtins)
        parent, _, last = name.rpartition(".")
        if parent:
            setattr(self._load(parent), last, module)
        for path in sources.keys() & {f"{stem}.py", f"{stem}/__init__.py"}:
            module.__file__ = path
            exec(compiled(sources[path], path, 1, False), vars(module))
        return module

    def _imitation(self, name: str) -> ModuleType | None:
        match name:
            case "random":
                return _module(name, random, **{draw: self._draw(draw) for draw in _DRAWS})
            case "doctest":
                return _module(name, doctest, testmod=_clean, run_docstring_examples=_clean)
            case "pytest":
                return _pytest(self.run)
            case "nsi":
                if nsi:
                    nsi.connect(ask)
                return _module(name, nsi, run_program=self.run.console.run_program)
        return None

    def _draw(self, name: str) -> Callable[..., object]:
        """Checks draw from a generator that tasks, the pupil's or the teacher's, never touch."""

        def draw(*args: object, **options: object) -> object:
            if self.run.depth:
                self.run.log[-1].drew = True
                return getattr(random, name)(*args, **options)
            self.run.notes.draws = True
            if name == "seed":
                random.seed(*args, **options)
            return getattr(self.chance, name)(*args, **options)

        return draw


class _Approx:
    def __init__(self, expected: object, rel: float | None = None, abs: float | None = None):
        self.expected = expected
        self.rel, self.abs = rel or (1e-6 if abs is None else 0), abs or 1e-12

    def __eq__(self, got: object) -> bool:
        return self._near(got, self.expected)

    def __repr__(self) -> str:
        return f"≈ {self.expected!r}"

    def _near(self, got: object, expected: object) -> bool:
        if isinstance(expected, dict):
            is_alike = isinstance(got, dict) and got.keys() == expected.keys()
            return is_alike and all(self._near(got[key], expected[key]) for key in expected)
        if isinstance(expected, (list, tuple)):
            is_alike = isinstance(got, (list, tuple)) and len(got) == len(expected)
            return is_alike and all(map(self._near, got, expected, strict=True))
        if isinstance(expected, (int, float)) and isinstance(got, (int, float)):
            margin = max(self.rel * math.fabs(expected), self.abs)
            return got == expected or math.fabs(got - expected) <= margin
        return got == expected


_Approx.__module__ = "builtins"  # So that it is shown as a value, and not as a pupil's object.


def _pytest(run: "Run") -> ModuleType:
    @contextmanager
    def raises(kinds: type | tuple[type, ...], match: str = "") -> Iterator[SimpleNamespace]:
        caught = SimpleNamespace(value=None, type=None)
        wanted = ", ".join(kind.__name__ for kind in (kinds if type(kinds) is tuple else [kinds]))
        run.asserts.expected += 1
        try:
            yield caught
        except Exception as error:
            caught.value, caught.type = error, type(error)
        finally:
            run.asserts.expected -= 1
        is_right = isinstance(caught.value, kinds) and re.search(match, str(caught.value))
        run.asserts.raised(f"{wanted}: {match}" if match else wanted, bool(is_right), caught.value)

    def fail(reason: str = "") -> None:
        raise AssertionError(reason)

    def unchanged(*args: object, **options: object) -> object:
        return args[0] if args and callable(args[0]) else unchanged

    mark = _module("mark", __getattr__=lambda name: unchanged)
    members = {"raises": raises, "approx": _Approx, "fail": fail, "mark": mark}
    return _module("pytest", **members, fixture=unchanged, main=lambda *args, **options: 0)
