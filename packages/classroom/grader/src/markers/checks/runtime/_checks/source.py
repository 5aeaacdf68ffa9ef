"""The teacher's file, as far as it can be understood without running it."""

import ast
import doctest
import re
import textwrap
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field

from .dialects import benchmarked
from .names import binds_of, reads_of
from .syntax import DEFINITIONS, IMPORTS, first_line, is_text, last_name

TEST = re.compile(r"tests?$|test_")
_GUARDS = ("__name__ == '__main__'", "'__main__' == __name__")


class Refusal(Exception):
    """The file is no exercise. problems.ts has the words for each `kind`."""

    def __init__(self, kind: str, line: int = 0, **facts: object) -> None:
        self.problem = {"kind": kind, "line": line, **facts}


@dataclass(eq=False)
class Piece:
    """What will be a step: a top-level statement, a test, or a docstring with examples."""

    kind: str
    node: ast.AST
    source: str
    line: int
    name: str = ""
    reads: set[str] = field(default_factory=set)
    binds: set[str] = field(default_factory=set)
    #: Whether pupils have its text.
    is_public: bool = False

    @property
    def is_declaration(self) -> bool:
        return self.kind == "statement" and isinstance(self.node, DEFINITIONS + IMPORTS)


class Source:
    def __init__(self, path: str, text: str, tests: Container[int] = ()) -> None:
        """`tests` has the lines that come from her files of tests."""
        try:
            self.tree = ast.parse(text, path)
            compile(self.tree, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line, message = getattr(error, "lineno", 0), getattr(error, "msg", repr(error))
            raise Refusal("syntax", line or 0, message=message) from None
        self.path, self.lines = path, text.split("\n")
        self._tests = tests
        #: The names of its tests, and what serves them, once sorting.py has told them apart.
        self.tests: set[str] = set()
        self.support: dict[str, ast.stmt] = {}
        #: The docstrings whose examples doctest cannot read.
        self.malformed: list[Refusal] = []
        pieces = [self.piece_of(node) for node in unguarded(self.tree.body)]
        for node in benchmarked([piece.node for piece in pieces if piece.line in tests]):
            pieces.append(
                Piece("statement", node, ast.unparse(node), node.lineno, "", reads_of(node))
            )
        # A file of tests may repeat a function of the solution, and still tests the pupil's.
        own = {p.name for p in pieces if p.line not in tests and p.name and not TEST.match(p.name)}
        self.repeated = [p for p in pieces if p.line in tests and p.name in own]
        self.adopt([p for p in pieces if p not in self.repeated], self)

    def adopt(self, pieces: list[Piece], shown: "Source") -> None:
        """Takes these pieces for its own. Pupils read the docstrings of `shown`."""
        self.pieces, self.shown = pieces, shown
        #: Each function and class, then each method, by its id. The last of a name wins.
        self.definitions = {piece.name: piece.node for piece in self.pieces if piece.name}
        for name, node in list(self.definitions.items()):
            for method in node.body if isinstance(node, ast.ClassDef) else ():
                if isinstance(method, ast.FunctionDef) and _can_be_watched(method):
                    self.definitions[f"{name}.{method.name}"] = method
        self.classes = {n for n, node in self.definitions.items() if isinstance(node, ast.ClassDef)}
        self.reads = {name: reads_of(node) for name, node in self.definitions.items()}

    def piece_of(self, node: ast.stmt) -> Piece:
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda() as function):
                written = ast.FunctionDef(name, function.args, [ast.Return(function.body)], [])
                text = ast.unparse(ast.fix_missing_locations(written))
                line, node = node.lineno, ast.parse("\n" * (node.lineno - 1) + text).body[0]
            case _:
                line, text = first_line(node), self.text_of(node)
        name = node.name if isinstance(node, DEFINITIONS) else ""
        return Piece("statement", node, text, line, name, reads_of(node), binds_of(node))

    def text_of(self, node: ast.stmt) -> str:
        """As she wrote it, comments included, unless it cannot stand alone so."""
        text = textwrap.dedent("\n".join(self.lines[first_line(node) - 1 : node.end_lineno]))
        try:
            [alone] = ast.parse(text).body
            if ast.compare(alone, node):
                return text
        except SyntaxError, ValueError:
            pass
        written = "\n".join(self.lines[first_line(node) - 1 : node.end_lineno])
        return written if node.col_offset == 0 and ";" not in written else ast.unparse(node)

    def is_in_tests(self, node: ast.stmt) -> bool:
        return node.lineno in self._tests

    def without_tests(self) -> str:
        return "\n".join("" if at in self._tests else line for at, line in enumerate(self.lines, 1))

    def methods(self, name: str) -> list[str]:
        return [other for other in self.definitions if other.startswith(f"{name}.")]

    def ancestor(self, name: str, among: Container[str]) -> str:
        line = [name]
        for child in line:
            bases = map(ast.unparse, self.definitions[child].bases)
            line += [base for base in bases if base in among and base not in line]
        return line[-1]

    def reach(self, names: Iterable[str], stops: Container[str] = ()) -> set[str]:
        """These names, and those that the functions and classes among them read, and so on."""
        reached = set(names)
        pending = list(reached)
        for name in pending:
            if name not in stops:
                pending += self.reads.get(name, set()) - reached
                reached |= self.reads.get(name, set())
        return reached

    def doctest_flags(self) -> int:
        """Those that she passes to `doctest.testmod`."""
        names = {last_name(node) for node in ast.walk(self.tree)}
        return sum(flag for name, flag in doctest.OPTIONFLAGS_BY_NAME.items() if name in names)


def _can_be_watched(node: ast.FunctionDef) -> bool:
    """A setter goes with its property, and Python lets nobody replace `__dict__`."""
    is_setter = any(getattr(d, "attr", "") in ("setter", "deleter") for d in node.decorator_list)
    return not is_setter and node.name != "__dict__"


def unguarded(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.If) and ast.unparse(node.test) in _GUARDS:
            yield from unguarded(node.body)
        elif not isinstance(node, ast.Pass) and not is_text(node):
            yield node
