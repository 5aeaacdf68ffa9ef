"""The ways out of a pupil's own code that can be read in its tree. guard.py sees the others."""

import ast
from collections.abc import Iterator
from types import CodeType

_ATTRIBUTES = {
    "frames": "f_back f_locals f_globals f_builtins _current_frames",
    "gc": "gc.get_objects gc.get_referrers gc.get_referents",
    "tracing": "sys.settrace sys.setprofile sys.monitoring sys.addaudithook",
    "globals": "__globals__",
    "subclasses": "object.__subclasses__",
    "ctypes": "ctypes.pythonapi",
}
_WAYS = {name: way for way, names in _ATTRIBUTES.items() for name in names.split()}
_PACKAGES = ("_runtime", "_checks")
_WORDS = {*_PACKAGES, *(name.rpartition(".")[2] for name in _WAYS)}


def may_pry(code: CodeType) -> bool:
    """Whether it has one of the words at all, which is far quicker to tell than `ways_in`."""
    inner = (constant for constant in code.co_consts if type(constant) is CodeType)
    return not _WORDS.isdisjoint(".".join(code.co_names).split(".")) or any(map(may_pry, inner))


def ways_in(tree: ast.AST) -> Iterator[tuple[str, int]]:
    """Each with its line, whether it ever runs or not."""
    for node in ast.walk(tree):
        kind = type(node)
        if kind is ast.Attribute:
            names = [node.attr, f"{getattr(node.value, 'id', '')}.{node.attr}"]
        elif kind is ast.ImportFrom:
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        elif kind is ast.Import:
            names = [alias.name for alias in node.names]
        else:
            continue
        for name in names:
            if name in _WAYS:
                yield _WAYS[name], node.lineno
            elif kind is not ast.Attribute and name.partition(".")[0] in _PACKAGES:
                yield "modules", node.lineno
