"""What pupils start from, and how it differs from the solution."""

import ast
import copy
import textwrap
from collections.abc import Iterable

from .mending import inlined, mended
from .names import last_name
from .source import IMPORTS, Piece, Refusal, Source, asserts, is_text

_TYPES = ("tuple", "callable")


class Subject:
    """Completes the solution with what only the subject has: given code, and public checks."""

    def __init__(self, text: str, start: int, solution: Source) -> None:
        """Its lines are numbered from `start`, after those of the solution and the tests."""
        code = "\n" * (start - 1) + inlined(mended(text), (), 1)
        self.source = source = Source(solution.path, code)
        for piece in source.pieces:
            piece.is_public = True
        hers, theirs = solution.definitions, source.definitions
        #: The functions and methods that both have, with other code.
        self.differing = [
            name
            for name, node in hers.items()
            if name in theirs and name not in solution.classes
            if _code(node) != _code(theirs[name])
        ]
        if not any(_is_unwritten(theirs[name]) for name in self.differing):
            refuse_unwritten(hers[name] for name in self.differing)
        self._written = {_code(piece.node) for piece in solution.pieces}
        self._bound = {name for piece in solution.pieces for name in piece.binds}
        kept = [piece for piece in source.pieces if self._is_kept(piece, solution)]
        #: The names that pupils hold as the checks have them.
        self.given = {name for piece in kept for name in piece.binds}
        self.given |= theirs.keys() - {*self.differing}
        self.preamble, later = self._sorted(kept)
        repeated = {_code(p.node) for p in later if isinstance(p.node, ast.Assert)}
        variables = {n for p in solution.pieces if not p.is_declaration for n in p.binds}
        own = [
            self._with_methods(piece, solution)
            for piece in solution.pieces
            if piece.reads & variables or _code(piece.node) not in repeated
        ]
        for piece in own:
            piece.is_public = piece.name in self.given
        tests = [piece for piece in own if solution.is_in_tests(piece.node)]
        first = [*self.preamble, *(piece for piece in own if piece not in tests)]
        solution.adopt([*first, *later, *tests], source)

    def is_question(self, name: str) -> bool:
        """Whether a test that differs is the pupil's to write, and not the public part of hers."""
        node = self.source.definitions[name]
        return _has_blank(node) or not asserts(node)

    def _is_kept(self, piece: Piece, solution: Source) -> bool:
        """Not what is left to do, nor a constant to which the solution gives another value."""
        if piece.name in solution.definitions:
            is_test = piece.name in self.differing and piece.name.startswith("test")
            return is_test and not self.is_question(piece.name)
        if piece.is_declaration or _code(piece.node) in self._written:
            return True
        functions = [name for name in solution.definitions if not name.startswith("test")]
        constants = solution.reach(functions) | {name for name in self._bound if name.isupper()}
        return not (_has_blank(piece.node) or piece.binds & self._bound & constants)

    def _sorted(self, pieces: list[Piece]) -> tuple[list[Piece], list[Piece]]:
        """Those that the solution may rest on, and those that rest on it."""
        early, later, bound = [], [], set(self._bound)
        imported = {n for p in pieces if isinstance(p.node, IMPORTS) for n in p.binds}
        for piece in pieces:
            node = piece.node
            reads = self.source.reach(piece.reads)
            if isinstance(node, ast.FunctionDef):
                reads = set()
            elif isinstance(node, ast.ClassDef):
                reads = {ast.unparse(base) for base in node.bases}
            if (reads | piece.binds) & bound - imported or isinstance(node, ast.Assert):
                later.append(piece)
                bound |= piece.binds
            else:
                early.append(piece)
        return early, later

    def _with_methods(self, piece: Piece, solution: Source) -> Piece:
        """A class of the solution gets the methods that only the subject has."""
        names = [n for n in self.source.methods(piece.name) if n not in solution.definitions]
        if not names or not isinstance(piece.node, ast.ClassDef):
            return piece
        node = copy.copy(piece.node)
        methods = [self.source.definitions[name] for name in names]
        node.body = [*node.body, *methods]
        margin = solution.lines[node.body[0].lineno - 1][: node.body[0].col_offset]
        added = textwrap.indent("\n".join(map(self.source.text_of, methods)), margin)
        text = ast.unparse(node) if margin.strip() else f"{piece.source}\n{added}"
        return Piece("statement", node, text, piece.line, piece.name, piece.reads, piece.binds)


def refuse_unwritten(definitions: Iterable[ast.FunctionDef | ast.ClassDef]) -> None:
    """A subject in another role: pupils could be handed the solution."""
    for node in filter(_is_unwritten, definitions):
        raise Refusal("misplacedSubject", node.lineno, name=node.name)


def _is_unwritten(node: ast.FunctionDef | ast.ClassDef) -> bool:
    is_empty = all(isinstance(inner, ast.Pass) or is_text(inner) for inner in node.body)
    return _has_blank(node) or (is_empty and isinstance(node, ast.FunctionDef))


def _has_blank(node: ast.AST) -> bool:
    """The `...` of `tuple[int, ...]` is none."""
    hints = (n for n in ast.walk(node) if isinstance(n, ast.Subscript))
    typed = {i for n in hints if last_name(n.value).lower() in _TYPES for i in ast.walk(n)}
    return any(
        getattr(inner, "value", None) is Ellipsis
        or getattr(inner, "id", None) == "NotImplementedError"
        for inner in ast.walk(node)
        if inner not in typed
    )


def _code(node: ast.AST) -> str:
    """Without its docstrings and its annotations."""
    node = copy.deepcopy(node)
    for inner in ast.walk(node):
        if isinstance(getattr(inner, "body", None), list):
            inner.body = [statement for statement in inner.body if not is_text(statement)]
        if isinstance(inner, ast.arg):
            inner.annotation = None
        elif isinstance(inner, ast.FunctionDef):
            inner.returns = None
    return ast.dump(node)
