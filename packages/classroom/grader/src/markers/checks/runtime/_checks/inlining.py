"""Her files are played as one text, so their imports of each other are rewritten, line for line."""

import ast
import copy
import re
from collections import defaultdict
from collections.abc import Container

from .dialects import without_nose
from .library import LIBRARIES
from .names import binds_of
from .plan import PROGRAM, Papers
from .syntax import last_name, modules_of, statements

_CAPTURE = re.compile(r"capsys|capfd|stdout")


def aliases(papers: Papers, tests: Container[int]) -> list[str]:
    """Her tests may import the solution under the name that a pupil's file will have: a module
    that is nowhere, and from which they take only what the solution defines."""
    body = statements(papers["text"])
    defined = binds_of(ast.Module([node for node in body if node.lineno not in tests], []))
    nodes = [inner for node in body if node.lineno in tests for inner in ast.walk(node)]
    taken: dict[str, set[str]] = defaultdict(set)
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            taken[node.module or ""] |= {alias.name for alias in node.names}
        for alias in node.names if isinstance(node, ast.Import) else ():
            taken[alias.name] |= {
                n.attr for n in nodes if _owner(n) == (alias.asname or alias.name)
            }
    known = {*LIBRARIES, "nsi", *(re.split(r"[/.]", path)[0] for path in papers["modules"])}
    absent = (name for name in taken if name.partition(".")[0] not in known)
    return [_last(name) for name in absent if taken[name] <= defined]


def _imports_modules(node: ast.AST, tests: Container[int]) -> bool:
    """Tests may take the solution from its package, as in `from tp3 import corrige`."""
    is_from = isinstance(node, ast.ImportFrom) and node.lineno in tests
    return isinstance(node, ast.Import) or (is_from and not modules_of(node) & LIBRARIES)


def _last(module: str | None) -> str:
    return (module or "").rpartition(".")[2]


def _owner(node: ast.AST) -> str | None:
    """`a` for `a.b`."""
    return getattr(node.value, "id", None) if isinstance(node, ast.Attribute) else None


def _patched(nodes: list[ast.AST], modules: list[str]) -> dict[ast.AST, str]:
    """`patch("exo.input")` and `patch("exo.random.choice")` mean Python's own."""
    edits = {}
    for call in (n for n in nodes if isinstance(n, ast.Call) and n.args):
        own, _, path = str(getattr(call.args[0], "value", "")).partition(".")
        if last_name(call.func) in ("patch", "setattr") and own in {*modules} - LIBRARIES:
            if path in ("input", "print", "open"):
                edits[call.args[0]] = repr(f"builtins.{path}")
            elif "." in path and path.partition(".")[0] in LIBRARIES:
                edits[call.args[0]] = repr(path)
    return edits


def inlined(text: str, modules: list[str], tests: Container[int] = ()) -> str:
    """What is imported from these modules is taken from the text itself."""
    top = statements(text)
    nodes = list(ast.walk(ast.Module(top, [])))
    edits = without_nose(nodes)
    names: set[str] = set()
    # Her `statistics.py` may import the real one, where its tests mean hers.
    others = {*modules} - LIBRARIES
    for node in nodes:
        own = modules if getattr(node, "lineno", 0) in tests else others
        # Python 3.14 needs no `__future__`, and would refuse one after the first file.
        if isinstance(node, ast.ImportFrom) and _last(node.module) in (*own, "__future__"):
            renamed = [f"{a.asname} = {a.name}" for a in node.names if a.asname]
            edits[node] = "; ".join(renamed) or "pass"
        elif _imports_modules(node, tests) and any(_last(a.name) in own for a in node.names):
            names |= {a.asname or a.name for a in node.names if _last(a.name) in own}
            rest = [alias for alias in node.names if _last(alias.name) not in own]
            edits[node] = ast.unparse(copy.replace(node, names=rest)) if rest else "pass"
    attributes = [node for node in nodes if _owner(node) in names]
    uses = [node for node in nodes if isinstance(node, ast.Name) and node.id in names]
    edits |= {node: node.attr for node in attributes}
    for node in {*uses} - {node.value for node in attributes}:
        if node.lineno in tests and isinstance(node.ctx, ast.Load):
            edits[node] = "__import__('__main__')"
    # A test that captures the screen and imports the program, to take nothing, wants it run.
    for outer in () if uses else top:
        is_capturing = outer.lineno in tests and _CAPTURE.search(ast.unparse(outer))
        for node in ast.walk(outer) if is_capturing else ():
            if isinstance(node, ast.Import) and edits.get(node) == "pass":
                edits[node] = f"print(__import__('nsi').{PROGRAM}(), end='')"
    edits |= _patched(nodes, modules)
    lines = [line.encode() for line in text.split("\n")]
    for node in sorted(edits, key=lambda n: (n.lineno, n.col_offset), reverse=True):
        first, last = node.lineno - 1, node.end_lineno - 1
        line = lines[first][: node.col_offset] + edits[node].encode()
        lines[first : last + 1] = [
            line + lines[last][node.end_col_offset :],
            *[b""] * (last - first),
        ]
    return b"\n".join(lines).decode()
