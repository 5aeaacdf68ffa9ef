"""Finds the tests of `unittest` and pytest, and what serves them. runner.py runs them."""

import ast
import copy
from collections.abc import Container, Iterator
from typing import TYPE_CHECKING

from .fixtures import BUILT_IN, SETUPS
from .names import reads_of
from .syntax import calls_to, first_line, last_name, required

if TYPE_CHECKING:
    from .source import Piece, Source

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_HOOKS = {name for pair in SETUPS for name in pair[:2]}
#: What is set up once, so that a test may find there what the one before has left.
_LASTING = {name for name, _, scope in SETUPS if scope != "function"}
#: What would change which tests there are.
UNSUPPORTED = {"load_tests", "pytest_generate_tests", "pytest_collection_modifyitems"}


class Suites:
    def __init__(self, source: "Source", claimed: Container[str]) -> None:
        self.source = source
        pieces = [piece for piece in source.pieces if piece.name and piece.name not in claimed]
        #: The class that holds each member, read alone: it may come from the subject, or from both.
        self._homes: dict[ast.stmt, Source] = {}
        self._nodes = {piece: self._alone(piece) for piece in pieces}
        nodes = {piece.name: node for piece, node in self._nodes.items()}
        self._classes = {n: node for n, node in nodes.items() if isinstance(node, ast.ClassDef)}
        every = (node for piece in source.pieces for node in ast.walk(piece.node))
        self._called = {node.attr for node in every if isinstance(node, ast.Attribute)}
        self._suites = [name for name in self._classes if self._is_suite(name)]
        #: The fixtures, the functions that set up, and the classes of tests: none is a task.
        self.support: dict[str, ast.stmt] = {
            name: node
            for name, node in nodes.items()
            if _decorators(node, "fixture") or name in _HOOKS and name not in self._classes
        }
        self.support |= {base.name: base for name in self._suites for base in self._lineage(name)}

    def is_served(self, node: ast.FunctionDef) -> bool:
        """Whether a runner gives it its arguments."""
        if any(_decorators(node, name) for name in ("parametrize", "patch", "object")):
            return True
        fixtures = {_fixture_name(other) for other in self.support.values()}
        names = required(node)
        return bool(names) and {*names} <= {*fixtures, *BUILT_IN}

    def unfolded(self, piece: "Piece") -> Iterator["Piece"]:
        """A class gives way to its tests, and a call to a runner to nothing."""
        node = self._nodes.get(piece)
        if piece.name not in self.support:
            if piece.is_declaration or not _is_runner(piece):
                yield piece
        elif not isinstance(node, ast.ClassDef):
            yield copy.replace(piece, name="")
        else:
            bare, lines = self.bare(node), list(self._homes[node].lines)
            for test in (member for member in node.body if member not in bare.body):
                blank = [""] * (test.end_lineno - first_line(test))
                lines[first_line(test) - 1 : test.end_lineno] = [
                    lines[test.lineno - 1][: test.col_offset] + "pass",
                    *blank,
                ]
            text = "\n".join(lines[piece.line - 1 :])
            yield copy.replace(piece, name="", node=bare, source=text, reads=reads_of(bare))
            for test in self._tests(node) if node.name in self._suites else ():
                where = {"source": self._homes[test].text_of(test), "line": first_line(test)}
                name, reads = f"{node.name}.{test.name}", reads_of(test) | {node.name}
                yield copy.replace(piece, kind="test", node=test, name=name, reads=reads, **where)

    def bare(self, node: ast.stmt) -> ast.stmt:
        """A class without its tests, but for those that she calls."""
        if not isinstance(node, ast.ClassDef):
            return node
        body = [
            member for member in node.body if not _is_test(member) or member.name in self._called
        ]
        return copy.replace(node, body=body)

    def complete(self, test: "Piece") -> None:
        """Gives a test what runs with it, since what it reads and asserts is read in its tree."""
        owner = test.name.rpartition(".")[0]
        members = [m for node in self._lineage(owner) for m in node.body] if owner else []
        around = [n for n in (*self.support.values(), *members) if isinstance(n, ast.FunctionDef)]
        marks = [d for node in self._lineage(owner) for d in node.decorator_list] if owner else []
        marks += [p.node for p in self.source.pieces if "pytestmark" in p.binds]
        run = [test.node, *marks, *(n for n in around if n.name in _HOOKS or _is_autouse(n))]
        for node in run:
            wanted = {*required(node), *_attributes(node)}
            for use in calls_to("usefixtures", node) + calls_to("getfixturevalue", node):
                wanted |= {getattr(argument, "value", None) for argument in use.args}
            run += [n for n in around if _fixture_name(n) in wanted and n not in run]
        test.node = copy.replace(test.node, body=[*test.node.body, *run[1:]])
        test.reads |= {name for node in run for name in reads_of(node)} | {"pytestmark"}
        # Tests that share something are played in order, as if they assigned it.
        lasting = [node for node in run if node in around and _is_lasting(node)]
        test.binds = {owner if node in members else node.name for node in lasting}
        test.reads |= test.binds

    def _alone(self, piece: "Piece") -> ast.stmt:
        if not isinstance(piece.node, ast.ClassDef):
            return piece.node
        home = type(self.source)(self.source.path, "\n" * (piece.line - 1) + piece.source)
        [node] = home.tree.body
        self._homes |= dict.fromkeys([node, *node.body], home)
        return node

    def _lineage(self, name: str, node: ast.ClassDef | None = None) -> list[ast.ClassDef]:
        """`node` is for a class that another of its name comes after."""
        line = [node or self._classes[name]]
        for node in line:
            bases = (self._classes.get(ast.unparse(base)) for base in node.bases)
            line += [base for base in bases if base and base not in line]
        return line

    def _is_case(self, name: str) -> bool:
        bases = (base for node in self._lineage(name) for base in node.bases)
        return any(last_name(base).endswith("TestCase") for base in bases)

    def _is_suite(self, name: str) -> bool:
        """As for pytest, a class with a constructor is none."""
        members = {getattr(m, "name", "") for node in self._lineage(name) for m in node.body}
        is_named = name.startswith("Test") and "__init__" not in members
        return self._is_case(name) or (is_named and bool(self._tests(self._classes[name])))

    def _tests(self, suite: ast.ClassDef) -> list[ast.FunctionDef]:
        name = suite.name
        members = (member for node in reversed(self._lineage(name, suite)) for member in node.body)
        tests = {member.name: member for member in members if _is_test(member)}
        # One that takes what no runner gives is a checker, which she calls herself.
        for key in tests.keys() & self._called:
            if required(tests[key])[1:] and not tests[key].decorator_list:
                del tests[key]
        return [tests[key] for key in (sorted(tests) if self._is_case(name) else tests)]


def _is_test(node: ast.stmt) -> bool:
    is_named = isinstance(node, _FUNCTIONS) and node.name.startswith("test")
    return is_named and not _decorators(node, "fixture")


def _is_runner(piece: "Piece") -> bool:
    names = {last_name(node) for node in ast.walk(piece.node)}
    return "TextTestRunner" in names or {"unittest", "main"} <= names


def _decorators(node: ast.stmt, name: str) -> list[ast.expr]:
    return [d for d in node.decorator_list if last_name(getattr(d, "func", d)) == name]


def _option(node: ast.stmt, name: str) -> object:
    """Of a fixture."""
    keywords = (k for d in _decorators(node, "fixture") for k in getattr(d, "keywords", ()))
    return next((getattr(k.value, "value", True) for k in keywords if k.arg == name), None)


def _fixture_name(node: ast.stmt) -> object:
    return _option(node, "name") or node.name


def _is_autouse(node: ast.stmt) -> bool:
    return bool(_option(node, "autouse"))


def _is_lasting(node: ast.stmt) -> bool:
    return node.name in _LASTING or _option(node, "scope") not in (None, "function")


def _attributes(node: ast.AST) -> set[str]:
    """Those of `self`."""
    inner = (other for other in ast.walk(node) if isinstance(other, ast.Attribute))
    return {other.attr for other in inner if last_name(other.value) in ("self", "cls")}
