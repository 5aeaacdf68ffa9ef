"""What pupils start from, and how it differs from the solution."""

import ast
import copy
import re
import textwrap
from collections.abc import Iterable

from .inlining import inlined
from .mending import mended
from .plan import Papers
from .source import Piece, Refusal, Source
from .syntax import IMPORTS, asserts, is_empty, is_text, last_name

_TYPES = ("tuple", "callable")
_EMPTY = ("0", "0.0", "''", "[]", "{}", "()", "False")


class Subject:
    """Completes the solution with what only the subject has: given code, and public checks."""

    def __init__(self, papers: Papers, solution: Source) -> None:
        start, own = papers["subjectFrom"], papers["ownModules"]
        code = "\n" * (start - 1) + inlined(mended(papers["subject"]), own)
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
            # Where the subject only has bugs, nothing else tells that the two were swapped.
            if papers["isMisnamed"]:
                raise Refusal("swapped", start)
        # A function to complete is a question, even if the solution forgets it.
        functions = [p for p in source.pieces if isinstance(p.node, ast.FunctionDef)]
        self.differing += [p.name for p in functions if p.name not in hers and _has_blank(p.node)]
        empty = (p.name for p in functions if p.name in hers and is_empty(p.node))
        self.differing += [name for name in empty if self.differing and name not in self.differing]
        self.words = set(re.findall(r"\w+", code))
        self._attributes = {getattr(node, "attr", "") for node in ast.walk(source.tree)}
        self._written = {_code(piece.node) for piece in solution.pieces}
        self._bound = {name for piece in solution.pieces for name in piece.binds}
        handed = {_code(piece.node) for piece in source.pieces}
        #: The statements that only the solution has, its checks aside.
        self.answers = [
            piece
            for piece in solution.pieces
            if not (piece.is_declaration or solution.is_in_tests(piece.node) or asserts(piece.node))
            if _code(piece.node) not in handed
        ]
        self.blanks = [p for p in source.pieces if not p.is_declaration and _has_blank(p.node)]
        #: Those that pupils are to fill in. A class with no method to watch is read as one.
        self.variables = self._variables(solution) | self._bare_classes(solution)
        kept = [piece for piece in source.pieces if self._is_kept(piece, solution)]
        #: The names that pupils hold as the checks have them.
        self.given = {name for piece in kept for name in piece.binds}
        self.given |= theirs.keys() - {*self.differing}
        self.given -= self.variables
        self.preamble, later = self._sorted(kept)
        # What the solution has whole is played in its own order, and once.
        apart = [piece for piece in later if _code(piece.node) not in self._written]
        is_whole = all(piece.is_declaration for piece in apart)
        later = apart if is_whole else later
        repeated = {_code(p.node) for p in later if isinstance(p.node, ast.Assert)}
        variables = {n for p in solution.pieces if not p.is_declaration for n in p.binds}
        own = [
            self._with_methods(piece, solution)
            for piece in solution.pieces
            if piece.reads & variables or _code(piece.node) not in repeated
        ]
        for piece in own:
            piece.is_public = piece.name in self.given or is_whole and _code(piece.node) in handed
        tests = [piece for piece in own if piece.line >= papers["testsFrom"]]
        first = [*self.preamble, *(piece for piece in own if piece.line < papers["testsFrom"])]
        solution.adopt([*first, *later, *tests], source)

    def is_question(self, name: str) -> bool:
        """Whether a test that differs is the pupil's to write, and not the public part of hers."""
        node = self.source.definitions[name]
        return _has_blank(node) or not asserts(node)

    def is_written(self, name: str) -> bool:
        """Whether it has this function, with nothing left to fill in."""
        node = self.source.definitions.get(name)
        return isinstance(node, ast.FunctionDef) and not _is_unwritten(node)

    def asks_for_program(self, tasks: list[str]) -> bool:
        """Whether the main program is a question, beside these."""
        blanks = [p.node for p in self.blanks if not (p.binds & {*tasks} or asserts(p.node))]
        # A blank on its own may be the place for what the subject does not name, or leaves empty.
        named = {*self.source.definitions, *(n for p in self.source.pieces for n in p.binds)}
        named -= self.variables - {name for piece in self.blanks for name in piece.binds}
        if any(task not in named for task in tasks):
            blanks = [node for node in blanks if not isinstance(node, (ast.Expr, ast.Raise))]
        return bool(self.answers and (blanks or not tasks))

    def _variables(self, solution: Source) -> set[str]:
        """Each has a blank for its value, or a check reads it and only the solution sets it."""
        tests = [piece for piece in solution.pieces if solution.is_in_tests(piece.node)]
        pieces = [*self.source.pieces, *tests]
        read = {name for piece in pieces if asserts(piece.node) for name in piece.reads}
        names = read - {name for piece in pieces for name in piece.binds} if self.blanks else set()
        for piece in self.source.pieces:
            if isinstance(piece.node, (ast.Assign, ast.AnnAssign)) and piece in self.blanks:
                names |= piece.binds
            elif piece.binds and self._is_placeholder(getattr(piece.node, "value", None)):
                names |= piece.binds & read
        names -= {name for piece in tests for name in piece.binds}
        return names & {name for piece in self.answers for name in piece.binds}

    def _bare_classes(self, solution: Source) -> set[str]:
        """Those that a check names and the subject lacks, with at most a constructor."""
        pieces = (*self.source.pieces, *solution.pieces)
        read = {name for piece in pieces if asserts(piece.node) for name in piece.reads}
        own = (p.name for p in solution.pieces if not solution.is_in_tests(p.node))
        new = (solution.classes & read).intersection(own) - self.source.definitions.keys()
        return {n for n in new if {*solution.methods(n)} <= {f"{n}.__init__"} and n[0] != "_"}

    def names(self, part: str) -> bool:
        """Whether it calls this method, or has its name where it cannot be a mere word."""
        owner, _, name = part.rpartition(".")
        is_called = bool(owner) and name in self._attributes
        return name[0] != "_" and (is_called or name in self.words and not name.isalpha())

    def _is_placeholder(self, value: ast.expr | None) -> bool:
        """`None`, or an empty value where there are statements to write."""
        text = value and ast.unparse(value)
        return text == "None" or bool(self.blanks) and text in _EMPTY

    def _is_kept(self, piece: Piece, solution: Source) -> bool:
        """Not what is left to do, nor a constant to which the solution gives another value."""
        if piece.name in solution.definitions:
            is_test = piece.name in self.differing and piece.name.startswith("test")
            return is_test and not self.is_question(piece.name)
        if piece.is_declaration or _code(piece.node) in self._written:
            return True
        functions = [name for name in solution.definitions if not name.startswith("test")]
        constants = solution.reach(functions) | {name for name in self._bound if name.isupper()}
        return not (
            _has_blank(piece.node) or piece.binds & self._bound & (constants | self.variables)
        )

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
    return _has_blank(node) or (isinstance(node, ast.FunctionDef) and is_empty(node))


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
