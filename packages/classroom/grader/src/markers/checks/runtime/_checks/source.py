"""The teacher's file, as far as it can be understood without running it."""

import ast
import doctest
import re
import textwrap
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field

from .dialects import benchmarked
from .examples import examples_of, why_malformed
from .names import binds_of, first_line, last_name, parameters, reads_of
from .suites import UNSUPPORTED, Suites

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
_TEST = re.compile(r"tests?$|test_")
_HARNESS = re.compile(r"test|v[eé]rif|check|contr[oô]l|essai|essay|assert", re.IGNORECASE)
_GUARDS = ("__name__ == '__main__'", "'__main__' == __name__")
_MAIN = re.compile(r"(main|(programme_)?principal|d[eé]mo\w*|exemples?)$", re.IGNORECASE)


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
        #: The docstrings whose examples doctest cannot read.
        self.malformed: list[Refusal] = []
        pieces = [self._piece(node) for node in _unguarded(self.tree.body)]
        for node in benchmarked([piece.node for piece in pieces if piece.line in tests]):
            pieces.append(
                Piece("statement", node, ast.unparse(node), node.lineno, "", reads_of(node))
            )
        # A file of tests may repeat a function of the solution, and still tests the pupil's.
        own = {p.name for p in pieces if p.line not in tests and p.name and not _TEST.match(p.name)}
        self.repeated = [p for p in pieces if p.line in tests and p.name in own]
        self.adopt([p for p in pieces if p not in self.repeated], self)

    def adopt(self, pieces: list[Piece], shown: "Source") -> None:
        """Takes these pieces for its own. Pupils read the docstrings of `shown`."""
        self.pieces, self.shown = pieces, shown
        #: Each function and class, then each method, by its id. The last of a name wins.
        self.definitions = {piece.name: piece.node for piece in self.pieces if piece.name}
        for name, node in list(self.definitions.items()):
            for method in node.body if isinstance(node, ast.ClassDef) else ():
                if isinstance(method, ast.FunctionDef) and not _is_setter(method):
                    self.definitions[f"{name}.{method.name}"] = method
        self.classes = {n for n, node in self.definitions.items() if isinstance(node, ast.ClassDef)}
        self._reads = {name: reads_of(node) for name, node in self.definitions.items()}

    def _piece(self, node: ast.stmt) -> Piece:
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

    def is_main(self, name: str) -> bool:
        """Whether a function is the main program: it takes nothing, and is named or called so."""
        is_called = any(piece.source == f"{name}()" for piece in self.pieces)
        return is_called or bool(_MAIN.match(name)) and not _required(self.definitions[name])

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
                pending += self._reads.get(name, set()) - reached
                reached |= self._reads.get(name, set())
        return reached

    def find_checks(self, claimed: Container[str]) -> None:
        """Tells tests from functions, and adds the doctests. Both run after the top level, but for
        a test that she calls there."""
        suites = self._take_suites(claimed)
        free = (piece for piece in self.pieces if piece.name and piece.name not in claimed)
        tests = {p: p.name for p in free if p.kind == "test" or self._is_test(p, suites)}
        ordered, waiting = [], []
        for piece in self._unfolded(self.pieces, {*claimed, *tests.values()}):
            if piece in tests:
                piece.kind = "test"
                suites.complete(piece)
                waiting.append(piece)
            elif called := [test for test in waiting if piece.source == f"{test.name}()"]:
                ordered.append(called[-1])
                waiting.remove(called[-1])
            else:
                ordered.append(piece)
        self.tests = set(tests.values())
        self.pieces = [*ordered, *self._doctests(), *waiting]

    def _take_suites(self, claimed: Container[str]) -> Suites:
        """Fixtures and classes of tests are no definitions of the exercise."""
        for name in sorted(UNSUPPORTED & self.definitions.keys()):
            raise Refusal("unsupported", self.definitions[name].lineno, name=name)
        suites = Suites(self, claimed)
        self.pieces = [other for piece in self.pieces for other in suites.unfolded(piece)]
        for name, node in suites.support.items():
            for own in (name, *self.methods(name)):
                del self.definitions[own], self._reads[own]
            self.classes.discard(name)
            self._reads[name] = reads_of(suites.bare(node))
        self.support = {name: suites.bare(node) for name, node in suites.support.items()}
        return suites

    def _unfolded(self, pieces: list[Piece], kept: set[str]) -> Iterator[Piece]:
        """A call to `main()` gives way to its statements, of which only some are checks."""
        for piece in pieces:
            name = piece.source.removesuffix("()")
            if name != piece.source and name not in kept and self._can_unfold(name):
                node = self.definitions[name]
                home = self if node.lineno <= len(self.lines) else self.shown
                body = [home._piece(statement) for statement in _unguarded(node.body)]
                for other in body:
                    other.is_public = any(p.is_public for p in self.pieces if p.node is node)
                yield from self._unfolded(body, kept | {name})
            else:
                yield piece

    def _can_unfold(self, name: str) -> bool:
        node = self.definitions.get(name)
        if not isinstance(node, ast.FunctionDef) or parameters(node) or node.decorator_list:
            return False
        if not (name.startswith("_") or self.is_harness(name)):
            return False
        own = binds_of(ast.Module(node.body, []))
        taken = {*self.definitions, *self.reach(self.definitions)}
        is_scoped = (ast.Return, ast.Yield, ast.Global, ast.Nonlocal, *DEFINITIONS)
        inner = (other for statement in node.body for other in ast.walk(statement))
        return not own & taken and not any(isinstance(other, is_scoped) for other in inner)

    def _is_test(self, piece: Piece, suites: Suites) -> bool:
        node = piece.node
        if not isinstance(node, ast.FunctionDef):
            return False
        if node.name.startswith("test") and suites.is_served(node):
            return True
        if not _TEST.match(node.name):
            # One that she calls is played there. Otherwise it would never run.
            is_called = any(node.name in other.reads for other in self.pieces)
            is_named = node.name.startswith("test") or (
                _HARNESS.search(node.name) and asserts(node)
            )
            has_examples = ">>>" in (ast.get_docstring(node) or "")
            return bool(is_named) and not (is_called or has_examples or _required(node))
        users = [name for name, reads in self._reads.items() if node.name in reads]
        is_used = any(not _HARNESS.search(name) and not _MAIN.match(name) for name in users)
        return not _required(node) and not (is_used and returns_value(node))

    def _doctests(self) -> Iterator[Piece]:
        public = {
            (name, ast.get_docstring(node)): node for name, node in self.shown.definitions.items()
        }
        every = {(name, ast.get_docstring(node)): node for name, node in self.definitions.items()}
        for key, node in sorted((every | public).items(), key=lambda item: item[1].lineno):
            name, text = key[0], ast.get_docstring(node, clean=False) or ""
            line = node.body[0].lineno if text else 0
            if why := why_malformed(text):
                self.malformed.append(Refusal("doctest", line, name=name, message=why))
            sources = [example.source for example in examples_of(text)]
            if sources:
                tree = ast.Module([n for source in sources for n in statements(source)], [])
                yield Piece(
                    "doctest", tree, text, line, name, reads_of(tree), is_public=key in public
                )

    def is_harness(self, name: str) -> bool:
        """Whether a function is there to try the others, though no `_` or `POINTS` says so."""
        node = self.definitions[name]
        if not isinstance(node, ast.FunctionDef) or ">>>" in (ast.get_docstring(node) or ""):
            return False
        tries = bool(self._reads[name] & self.definitions.keys() - {name})
        if _MAIN.match(name):
            return tries and not _required(node)
        *_, last = [n for n in node.body if not _is_print(n)] or [None]
        while isinstance(last, (ast.For, ast.While, ast.If, ast.With, ast.Try)):
            *_, last = [n for n in last.body if not _is_print(n)] or [None]
        if _HARNESS.search(name):
            is_verdict = isinstance(last, (ast.Assert, ast.Expr, type(None)))
            return (
                (is_verdict or not returns_value(node))
                and asserts(node)
                or (tries and bool(re.match("test", name)) and not returns_value(node))
            )
        return tries and not _required(node) and isinstance(last, ast.Assert)

    def doctest_flags(self) -> int:
        """Those that she passes to `doctest.testmod`."""
        flags = 0
        for node in ast.walk(self.tree):
            name = getattr(node, "attr", None) or getattr(node, "id", None)
            flags |= doctest.OPTIONFLAGS_BY_NAME.get(name, 0)
        return flags

    def constructors(self) -> dict[str, list[str]]:
        """For each class that only stores its parameters, the attribute that each one sets."""
        found = {}
        for name in sorted(self.classes):
            init = self.definitions.get(f"{name}.__init__")
            if init is None:
                fields = (n for n in self.definitions[name].body if isinstance(n, ast.AnnAssign))
                found[name] = [ast.unparse(node.target) for node in fields]
                continue
            stored = {
                value.id: target.attr
                for node in init.body
                if isinstance(node, ast.Assign)
                for target, value in _pairs(node.targets[0], node.value)
                if isinstance(target, ast.Attribute) and isinstance(value, ast.Name)
            }
            names = [parameter.arg for parameter in parameters(init)][1:]
            if stored.keys() >= set(names):
                found[name] = [stored[parameter] for parameter in names]
        return found


def asserts(node: ast.AST) -> bool:
    """Whether it holds an `assert`, or what does the work of one."""
    return any(
        isinstance(inner, ast.Assert)
        or (isinstance(inner, ast.Raise) and "AssertionError" in ast.dump(inner))
        or (isinstance(inner, ast.Call) and _is_demand(inner))
        for inner in ast.walk(node)
    )


def is_text(node: ast.stmt) -> bool:
    """Such as a docstring."""
    return isinstance(node, ast.Expr) and isinstance(getattr(node.value, "value", None), str)


def returns_value(node: ast.FunctionDef, ignored: tuple[type, ...] = ()) -> bool:
    values = (inner.value for inner in ast.walk(node) if isinstance(inner, ast.Return))
    return any(v and not isinstance(v, ignored) and ast.unparse(v) != "None" for v in values)


def _name(call: ast.Call) -> str:
    return ast.unparse(call.func) if isinstance(call.func, (ast.Name, ast.Attribute)) else ""


def _is_demand(call: ast.Call) -> bool:
    if isinstance(call.func, ast.Attribute) and call.func.attr.startswith("assert"):
        return True
    return last_name(call.func) == "raises" or _name(call) in ("pytest.fail", "self.fail", "fail")


def _is_print(node: ast.stmt) -> bool:
    is_call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
    return is_call and _name(node.value) == "print"


def _is_setter(node: ast.FunctionDef) -> bool:
    return any(getattr(d, "attr", "") in ("setter", "deleter") for d in node.decorator_list)


def _required(node: ast.FunctionDef) -> int:
    return len(node.args.posonlyargs) + len(node.args.args) - len(node.args.defaults)


def _pairs(target: ast.expr, value: ast.expr) -> Iterable[tuple[ast.expr, ast.expr]]:
    are_tuples = isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple)
    return zip(target.elts, value.elts) if are_tuples else [(target, value)]


def statements(source: str) -> list[ast.stmt]:
    try:
        return ast.parse(source).body
    except SyntaxError:  # It will fail as an example, with its line.
        return []


def _unguarded(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.If) and ast.unparse(node.test) in _GUARDS:
            yield from _unguarded(node.body)
        elif not isinstance(node, ast.Pass) and not is_text(node):
            yield node
