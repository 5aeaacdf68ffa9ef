"""Other ways to write a check, put as asserts or as calls to `unittest`."""

import ast
from collections.abc import Iterator

from .names import binds_of, reads_of
from .syntax import statements

_CASE = "__import__('unittest').TestCase()"
_SHORT = {"eq_": "assert_equal", "ok_": "assert_true"}


def without_nose(nodes: list[ast.AST]) -> dict[ast.AST, str]:
    """The edits that make `assert_equal`, of `nose.tools`, the method that it stands for."""
    edits: dict[ast.AST, str] = {}
    methods: dict[str, str] = {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module == "nose.tools":
            names = {a.asname or a.name: _SHORT.get(a.name, a.name) for a in node.names}
            if all(name.startswith("assert_") for name in names.values()):
                methods |= {key: "a" + n.title().replace("_", "")[1:] for key, n in names.items()}
                edits[node] = "pass"
    used = (node for node in nodes if isinstance(node, ast.Name) and node.id in methods)
    return edits | {n: f"{_CASE}.{methods[n.id]}" for n in used if isinstance(n.ctx, ast.Load)}


def benchmarked(body: list[ast.stmt]) -> Iterator[ast.Assert]:
    """Pyodide-MkDocs's `benchmark` holds lists of texts, each of which must be true."""
    wanted, tables = {"benchmark"}, []
    for node in reversed(body):
        if isinstance(node, ast.Assign) and isinstance(node.value, (ast.List, ast.Tuple)):
            if binds_of(node) & wanted:
                wanted |= reads_of(node)
                tables.insert(0, node.value)
    for text in (inner for table in tables for inner in ast.walk(table)):
        if isinstance(text, ast.Constant) and isinstance(text.value, str):
            for node in statements("\n" * (text.lineno - 1) + f"assert {text.value.strip()}")[:1]:
                if isinstance(node.test, (ast.Compare, ast.BoolOp, ast.UnaryOp, ast.Call)):
                    yield node
