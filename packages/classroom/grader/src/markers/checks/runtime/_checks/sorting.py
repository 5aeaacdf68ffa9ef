"""Tells the teacher's tests, checkers and main program from the functions of her exercise."""

import ast
import re
from collections.abc import Container, Iterator

from .examples import examples_of, why_malformed
from .names import binds_of, reads_of
from .source import TEST, Piece, Refusal, Source, unguarded
from .suites import UNSUPPORTED, Suites
from .syntax import DEFINITIONS, asserts, parameters, required, returns_value, statements

_HARNESS = re.compile(r"test|v[eé]rif|check|contr[oô]l|essai|essay|assert", re.IGNORECASE)
_MAIN = re.compile(r"(main|(programme_)?principal|d[eé]mo\w*|exemples?)$", re.IGNORECASE)


def find_checks(source: Source, claimed: Container[str], module_ends: list[int]) -> None:
    """Tests and doctests run after their module, but for a test that she calls in it."""
    for name in sorted(UNSUPPORTED & source.definitions.keys()):
        raise Refusal("unsupported", source.definitions[name].lineno, name=name)
    suites = Suites(source, claimed)
    source.pieces = [other for piece in source.pieces for other in suites.unfolded(piece)]
    # Fixtures and classes of tests are no definitions of the exercise.
    for name, node in suites.support.items():
        for own in (name, *source.methods(name)):
            del source.definitions[own], source.reads[own]
        source.classes.discard(name)
        source.support[name] = suites.bare(node)
        source.reads[name] = reads_of(source.support[name])
    free = (piece for piece in source.pieces if piece.name and piece.name not in claimed)
    tests = {p for p in free if p.kind == "test" or _is_test(source, p.node, suites)}
    source.tests = {piece.name for piece in tests}
    ordered, waiting = [], []
    for piece in _unfolded(source, source.pieces, {*claimed, *source.tests}):
        module_start = max((end for end in module_ends if end <= piece.line), default=0)
        ordered += [test for test in waiting if test.line < module_start]
        waiting = [test for test in waiting if test.line >= module_start]
        if piece in tests:
            piece.kind = "test"
            suites.complete(piece)
            waiting.append(piece)
        elif called := [test for test in waiting if piece.source == f"{test.name}()"]:
            ordered.append(called[-1])
            waiting.remove(called[-1])
        else:
            ordered.append(piece)
    source.pieces = [*ordered, *_doctests(source), *waiting]


def is_main(source: Source, name: str) -> bool:
    """Whether a function is the main program: it takes nothing, and is named or called so."""
    is_called = any(piece.source == f"{name}()" for piece in source.pieces)
    return is_called or bool(_MAIN.match(name)) and not required(source.definitions[name])


def is_harness(source: Source, name: str) -> bool:
    """Whether a function is there to try the others, though no `_` or `POINTS` says so."""
    node = source.definitions[name]
    if not isinstance(node, ast.FunctionDef) or _has_examples(node):
        return False
    tries = bool(source.reads[name] & source.definitions.keys() - {name})
    if _MAIN.match(name):
        return tries and not required(node)
    is_checker = _HARNESS.search(name) or (tries and not required(node))
    return bool(
        is_checker and (asserts(node) or tries and name.startswith("test"))
    ) and not returns_value(node)


def is_ignored_test(piece: Piece) -> bool:
    """Such as one that takes an unknown fixture, or whose class has a constructor."""
    node = piece.node
    if isinstance(node, ast.ClassDef):
        names = (getattr(member, "name", "") for member in node.body)
        return piece.name.startswith("Test") and any(name.startswith("test") for name in names)
    if piece.kind != "statement" or not getattr(node, "name", "").startswith("test"):
        return False
    if piece.is_declaration and not piece.name:  # A fixture.
        return False
    return asserts(node) or not returns_value(node)


def _is_test(source: Source, node: ast.AST, suites: Suites) -> bool:
    if not isinstance(node, ast.FunctionDef):
        return False
    if node.name.startswith("test") and suites.is_served(node):
        return True
    if not TEST.match(node.name):
        # One that she calls is played there. Otherwise it would never run.
        is_called = any(node.name in other.reads for other in source.pieces)
        is_named = node.name.startswith("test") or (_HARNESS.search(node.name) and asserts(node))
        return bool(is_named) and not (is_called or _has_examples(node) or required(node))
    users = [name for name, reads in source.reads.items() if node.name in reads]
    is_used = any(not _HARNESS.search(name) and not _MAIN.match(name) for name in users)
    return not required(node) and not (is_used and returns_value(node))


def _has_examples(node: ast.FunctionDef) -> bool:
    return ">>>" in (ast.get_docstring(node) or "")


def _unfolded(source: Source, pieces: list[Piece], kept: set[str]) -> Iterator[Piece]:
    """A call to `main()` gives way to its statements, of which only some are checks."""
    for piece in pieces:
        name = piece.source.removesuffix("()")
        if name == piece.source or name in kept or not _can_unfold(source, name):
            yield piece
            continue
        node = source.definitions[name]
        home = source if node.lineno <= len(source.lines) else source.shown
        body = [home.piece_of(statement) for statement in unguarded(node.body)]
        for other in body:
            other.is_public = any(p.is_public for p in source.pieces if p.node is node)
        yield from _unfolded(source, body, kept | {name})


def _can_unfold(source: Source, name: str) -> bool:
    node = source.definitions.get(name)
    if not isinstance(node, ast.FunctionDef) or parameters(node) or node.decorator_list:
        return False
    body, scoped = ast.Module(node.body, []), (ast.Return, ast.Yield, ast.Global, *DEFINITIONS)
    is_bound = any(isinstance(inner, scoped) for inner in ast.walk(body))
    is_bound |= bool(binds_of(body) & source.reach(source.definitions))
    return not is_bound and (name.startswith("_") or is_harness(source, name))


def _doctests(source: Source) -> Iterator[Piece]:
    every, public = (
        {(name, ast.get_docstring(node)): node for name, node in home.definitions.items()}
        for home in (source, source.shown)
    )
    for key, node in sorted((every | public).items(), key=lambda item: item[1].lineno):
        name, text = key[0], ast.get_docstring(node, clean=False) or ""
        line = node.body[0].lineno
        if why := why_malformed(text):
            source.malformed.append(Refusal("doctest", line, name=name, message=why))
        if examples := examples_of(text):
            tree = ast.Module([n for example in examples for n in statements(example.source)], [])
            yield Piece("doctest", tree, text, line, name, reads_of(tree), is_public=key in public)
