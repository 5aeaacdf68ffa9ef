"""What trusted code relies on, and the program must leave alone: `reserved` in options.ts."""

import importlib
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress

from . import dummies, older

#: Programs patch these in good faith, to silence a pause or to feed a test.
_FREE = {"builtins", "os", "random", "sys", "time", *dummies.HARMLESS}
_abspath = os.path.abspath
_files: set[str] = set()
#: The functions and classes of each module or class, as they were, and its live members.
_members: list[tuple[dict[str, object], Mapping[str, object]]] = []


def reserve(files: list[str], modules: list[str]) -> None:
    """Before the program runs."""
    _files.update(map(_abspath, files))
    for name in modules:
        if name.partition(".")[0] in sys.stdlib_module_names - _FREE:
            with suppress(ImportError):
                module = vars(importlib.import_module(name))
                older.mend(name)
                classes = (vars(kind) for kind in module.values() if isinstance(kind, type))
                for live in (module, *classes):
                    _members.append(({k: v for k, v in live.items() if callable(v)}, live))


def has_file(path: str | bytes | os.PathLike) -> bool:
    return bool(_files) and _abspath(os.fsdecode(path)) in _files


def patches() -> Iterator[object]:
    """What now stands in the place of a function or a class of the modules."""
    for saved, live in _members:
        yield from (live.get(name) for name, own in saved.items() if live.get(name) is not own)
