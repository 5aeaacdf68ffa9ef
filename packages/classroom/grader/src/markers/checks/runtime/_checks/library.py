"""What the teacher's file imports: her own modules, and a library that no copy has touched."""

import builtins
import doctest
import importlib.util
import random
import subprocess
import sys
from collections.abc import Callable
from types import ModuleType
from typing import TYPE_CHECKING

from _runtime import dummies, older
from _runtime.service import ask

from .fixtures import Unsupported
from .imitated_pytest import pytest_for
from .instrument import compiled
from .patches import Patches

try:
    import nsi
except ImportError:  # No engines were handed down.
    nsi = None

if TYPE_CHECKING:
    from .run import Run

_import = builtins.__import__
_DRAWS = [name for name in random.__all__ if name.islower()]
_Random = random.Random
_PROCESSES = "run call check_call check_output getoutput getstatusoutput Popen".split()
#: Modules that keep no state, as they are before any copy is loaded.
_STATELESS = "bisect cmath copy functools heapq itertools math operator string".split()
_PRISTINE = {name: dict(vars(_import(name))) for name in _STATELESS}
_REAL = {name: vars(_import(name)) for name in ("random", *_STATELESS)}
#: What is absent because it cannot run here, and not because she forgot a file.
_THIRD_PARTY = "numpy scipy pandas sympy networkx graphviz cv2 imageio skimage folium".split()
#: The names that mean a library, real or imitated.
LIBRARIES = {*sys.stdlib_module_names, *dummies.HARMLESS, *_THIRD_PARTY}


def _module(name: str, base: ModuleType | None = None, **members: object) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(vars(base) if base else {}, **members)
    return module


def _clean(*args: object, **options: object) -> doctest.TestResults:
    """Her examples are steps of their own, so her call to run them has nothing left to do."""
    return doctest.TestResults(0, 0)


def _from_file(*args: object, **options: object) -> None:
    """The pupil's file is not where a test would look for it."""
    raise Unsupported("importlib.util.spec_from_file_location")


def _view(name: str, namespace: dict[str, object]) -> ModuleType:
    """The exercise as a module, whose tasks are played by whoever the cast says."""

    class View(ModuleType):
        def __getattr__(self, key: str) -> object:
            if key == "__all__":
                return [other for other in namespace if not other.startswith("_")]
            if key not in namespace:
                raise AttributeError(f"module {name!r} has no attribute {key!r}")
            return namespace[key]

        def __setattr__(self, key: str, value: object) -> None:
            namespace[key] = value

        def __dir__(self) -> list[str]:
            return list(namespace)

    return View(name)


class Library:
    """The `__import__` of the teacher's code."""

    def __init__(self, run: "Run") -> None:
        self.run = run
        self.chance = _Random(0)
        self.modules: dict[str, ModuleType] = {}
        self.patches = Patches(_REAL, run.cast.spaces)
        self.is_seeded = False
        #: Changes what her seeds give to tasks, to see which checks depend on it.
        self.shift = 0

    def __call__(
        self,
        name: str,
        globals: dict | None = None,
        locals: dict | None = None,
        fromlist: tuple[str, ...] = (),
        level: int = 0,
    ) -> ModuleType:
        top = name.partition(".")[0]
        if top == "unittest":
            older.mend(top)  # Her tests may be older than Python 3.12.
        if module := self._load(name):
            for inner in fromlist or ():
                if not hasattr(module, inner):
                    self._load(f"{name}.{inner}")
            return module if fromlist else self.modules[top]
        if top not in (*dummies.HARMLESS, *_THIRD_PARTY) or top == "turtle":
            try:
                return _import(name, None, None, fromlist)
            except ImportError:
                self.run.notes.absent = name
        return dummies.module(name if fromlist else top, [])

    def _load(self, name: str) -> ModuleType | None:
        if name not in self.modules and (module := self._beside(name) or self._watched(name)):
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
            module = self.modules[name] = self.run.cast.twin_module(module)
        return module

    def _watched(self, name: str) -> ModuleType | None:
        if module := self._imitation(name):
            self.patches.watch(name, module)
        return module

    def _imitation(self, name: str) -> ModuleType | None:
        match name:
            case "random":
                draws = {draw: self._draw(draw) for draw in _DRAWS}
                return _module(name, random, **draws, Random=self._generator())
            case _ if name in _PRISTINE:
                module = ModuleType(name)
                vars(module).update(_PRISTINE[name])
                return module
            case _ if name == "__main__" or name in {*self.run.plan["ownModules"]} - LIBRARIES:
                return _view(name, self.run.namespace)
            case "importlib":
                return _module(name, importlib, import_module=self._by_name, reload=lambda m: m)
            case "importlib.util":
                util = _module(name, importlib.util, spec_from_file_location=_from_file)
                self._load("importlib").util = util
                return util
            case "subprocess":
                return _module(name, subprocess, **{one: self._process(one) for one in _PROCESSES})
            case "pytest":
                return pytest_for(self.run)
            case "nsi":
                if nsi:
                    nsi.connect(ask)
                return _module(name, nsi, run_program=self.run.console.run_program)
        return None

    def _by_name(self, name: str, package: str | None = None) -> ModuleType:
        last = name.rpartition(".")[2]
        return self(last if last in self.run.plan["ownModules"] else name, fromlist=("__name__",))

    def _process(self, name: str) -> Callable[..., object]:
        """A task may clear the screen with one, but a check could learn nothing from it."""

        def start(*args: object, **options: object) -> object:
            if self.run.step["judge"] and not self.run.depth:
                raise Unsupported("subprocess")
            return getattr(subprocess, name)(*args, **options)

        return start

    def _draw(self, name: str) -> Callable[..., object]:
        """Checks draw from a generator that tasks, the pupil's or the teacher's, never touch."""

        def draw(*args: object, **options: object) -> object:
            if name == "seed":
                random.seed(self._seed(*args, **options))
            if self.run.depth:
                self._note_draw()
                real = self.patches.beneath("random", name)
                return None if name == "seed" else real(*args, **options)
            self.run.notes.draws = True
            return getattr(self.chance, name)(*args, **options)

        return draw

    def _seed(self, a: object = None, version: int = 2) -> object:
        self.is_seeded |= a is not None
        return f"{a}:{self.shift}" if self.shift else a

    def _note_draw(self) -> None:
        if self.run.depth and self.run.log:
            self.run.log[-1].drew, self.run.log[-1].is_seeded = True, self.is_seeded

    def _generator(self) -> type:
        """`random.Random`, whose draws are noted too."""
        library = self

        class Random(_Random):
            __module__ = "random"

            def seed(self, *args: object, **options: object) -> None:
                super().seed(library._seed(*args, **options))

            def random(self) -> float:
                library._note_draw()
                return super().random()

            def getrandbits(self, k: int) -> int:
                library._note_draw()
                return super().getrandbits(k)

        return Random
