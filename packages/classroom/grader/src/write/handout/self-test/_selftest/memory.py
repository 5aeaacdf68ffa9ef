"""Finds the functions that a notebook has already defined, whose source is gone."""

import builtins
import dis
import importlib
import os
import re
import sys
import time
from types import FunctionType, ModuleType

from _runtime import dummies, sheet
from _runtime.spelling import meant

from .calling import Copy
from .exercise import ALL_NAMES


def _is_stub(function: FunctionType) -> bool:
    """Whether its body is only a docstring, `pass`, or a `return` of undefined names."""
    names = []
    for step in dis.get_instructions(function):
        if step.opname.endswith("_CONST"):
            if step.argval is not None and step.argval is not ...:
                return False
        elif re.match("LOAD_(GLOBAL|FAST)", step.opname):
            names.append(step)
        elif not re.match("RESUME|NOP|RETURN_VALUE|BUILD_TUPLE|POP_TOP", step.opname):
            return False
    known = {**vars(builtins), **function.__globals__}
    return not names or any("GLOBAL" in n.opname and n.argval not in known for n in names)


def functions_in(namespace: dict) -> dict[str, FunctionType]:
    """By the name that each stands for: working code before stubs, then the exact name."""
    found = [(name, f) for name, f in namespace.items() if isinstance(f, FunctionType)]
    found = [(meant(name, ALL_NAMES), name, f) for name, f in found if meant(name, ALL_NAMES)]
    found.sort(key=lambda entry: (not _is_stub(entry[2]), entry[0] == entry[1]))
    return {wanted: function for wanted, _, function in found}


def _imitation(library: str) -> ModuleType:
    return importlib.import_module(library) if library == "turtle" else dummies.module(library, [])


def _stand_ins(namespace: dict) -> list[tuple[dict, str, object]]:
    """For what she has already imported: the real turtle, a window's library or `sleep`."""
    changes = []
    for name, value in namespace.items():
        is_module = isinstance(value, ModuleType)
        home = value.__name__ if is_module else getattr(value, "__module__", None)
        library, original = str(home).partition(".")[0], getattr(value, "__name__", None)
        # The notebook's own tools are no part of her program.
        is_window = library in dummies.HARMLESS and library != "IPython"
        if is_window and is_module:
            changes.append((namespace, name, _imitation(library)))
        elif is_window:
            twin = getattr(_imitation(library), original or type(value).__name__, None)
            changes.append((namespace, name, twin if original or not twin else twin()))
        elif (library, original) == ("time", "sleep"):
            changes.append((namespace, name, time.sleep))
    return changes


def recall(namespace: dict) -> tuple[Copy, list[tuple[dict, str, object]]]:
    """Her functions, and the changes that keep them from opening a window."""
    functions = functions_in(namespace)
    modules = [vars(m) for m in list(sys.modules.values()) if type(m) is ModuleType]
    beside = [n for n in modules if os.path.dirname(str(n.get("__file__"))) == os.getcwd()]
    every = [namespace, *(function.__globals__ for function in functions.values()), *beside]
    namespaces = list({id(one): one for one in every}.values())
    written = {name for name, function in functions.items() if not _is_stub(function)}
    changes = [change for one in namespaces for change in _stand_ins(one)]
    sheet.settle()
    return Copy(functions, written, namespaces, is_in_memory=True), changes
