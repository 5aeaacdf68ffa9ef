"""Sets the sandbox's imitated world up in the pupil's own Python, for a while."""

import builtins
import contextlib
import os
import pkgutil
import random
import sys
import warnings
from types import ModuleType
from typing import Iterator

from _runtime import budget, colours, imports, older, parsing, world

from .exercise import COLOURS

_ABSENT = object()


@contextlib.contextmanager
def replaced(changes: list[tuple[dict, str, object]]) -> Iterator[None]:
    """Sets entries of dictionaries for a while. Each change is (dictionary, key, value)."""
    before = [(entries, key, entries.get(key, _ABSENT)) for entries, key, _ in changes]
    for entries, key, value in changes:
        entries[key] = value
    try:
        yield
    finally:
        for entries, key, value in before:
            if value is _ABSENT:
                entries.pop(key, None)
            else:
                entries[key] = value


def _install() -> None:
    if not hasattr(sys, "stdlib_module_names"):  # Before Python 3.10.
        found = pkgutil.iter_modules([os.path.dirname(os.__file__)])
        sys.stdlib_module_names = {*sys.builtin_module_names, *(module.name for module in found)}
    # Her own Python is the one that her program is written for.
    older.mend = lambda name: None
    builtins.__step__ = budget.spend
    world.install()
    world.reset(0)


@contextlib.contextmanager
def imitated_world(library: str) -> Iterator[None]:
    """The sandbox changes Python for good, so whatever it replaces is noted and put back."""
    imports.LIBRARY, parsing.compile = library, budget.compile_counted
    colours.names.update(COLOURS)
    owners = [random.Random, *(m for m in list(sys.modules.values()) if type(m) is ModuleType)]
    before = [(owner, dict(vars(owner))) for owner in owners]
    chance, depth = random.getstate(), sys.getrecursionlimit()
    _install()
    changed = [
        (owner, name, old.get(name, _ABSENT))
        for owner, old in before
        for name, value in list(vars(owner).items())
        if old.get(name, _ABSENT) is not value
    ]
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    finally:
        for owner, name, value in changed:
            delattr(owner, name) if value is _ABSENT else setattr(owner, name, value)
        random.setstate(chance)
        sys.setrecursionlimit(depth)
