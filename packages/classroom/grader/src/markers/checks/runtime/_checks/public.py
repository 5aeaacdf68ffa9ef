"""The checks that pupils may see, as examples at Python's prompt."""

import ast
import builtins
import copy
import re
from collections.abc import Iterator

from .examples import is_literal
from .instrument import as_assert
from .names import binds_of, reads_of
from .source import Piece
from .survey import Seen
from .syntax import IMPORTS, asserts, is_text, last_name, modules_of, parameters
from .understand import Understanding

#: They are run by tools of the marking.
_TOOLS = {"nsi", "pytest", "doctest", "unittest"}


def public_asserts(understood: Understanding, task: str, count: int) -> str:
    """Those of the subject, and the first `count` of the others that a pupil could run."""
    known = {*understood.given.names, *understood.parts, *understood.classes, *vars(builtins)}
    subject, imports = understood.subject, _imports(understood)
    # Where pupils are to write statements too, the solution's prepare no example.
    answers = subject.answers if subject and (subject.blanks or subject.variables) else []
    shown: dict[ast.stmt, None] = {}
    for seen in understood.checks_of(task):
        if seen.step["judge"] != "asserts" or seen.notes.failure:
            continue
        steps = sorted(seen.needs, key=understood.ranks.get)
        steps = [s for s in steps if not s.step["always"] and s.piece not in answers]
        if seen.piece.is_public and not count and not all(s.piece.is_public for s in steps):
            continue
        pending: list[ast.stmt] = []
        for node in (n for step in (*steps, seen) for n in _statements(step) if n not in shown):
            needed = [piece.node for piece in imports if piece.binds & reads_of(node)][:1]
            pending += [i for i in needed if i not in shown and i not in pending]
            bound = binds_of(ast.Module(pending, []))
            if reads_of(node) - known - bound or not (seen.piece.is_public or count):
                break
            pending.append(node)
            if asserts(node):
                shown |= dict.fromkeys(pending)
                known |= binds_of(ast.Module(pending, []))
                pending.clear()
                count -= not seen.piece.is_public
    quiet = {name.rpartition(".")[2] for name, h in understood.habits.items() if not h["returns"]}
    callees = (last_name(getattr(getattr(node, "value", None), "func", None)) for node in shown)
    return "\n".join(_at_prompt(node, name not in quiet) for node, name in zip(shown, callees))


def _statements(seen: Seen) -> list[ast.stmt]:
    node = seen.piece.node
    if seen.piece.kind == "statement":
        return [as_assert(node)]
    if not isinstance(node, ast.FunctionDef) or any(
        isinstance(inner, ast.Return) for inner in ast.walk(node)
    ):
        return []
    body = [as_assert(statement) for statement in node.body if not is_text(statement)]
    wanted = {parameter.arg for parameter in parameters(node)} - {"self"}
    cases = (case for case in _cases(node) if case.keys() == wanted)
    return [
        _Filled(case).visit(copy.deepcopy(one)) if case else one for case in cases for one in body
    ]


def _cases(test: ast.FunctionDef) -> Iterator[dict[str, ast.expr]]:
    """The values of its parameters, where a `parametrize` spells them out."""
    match test.decorator_list:
        case []:
            yield {}
        case [ast.Call(mark, [names, ast.List(rows) | ast.Tuple(rows)])]:
            names = re.findall(r"\w+", ast.unparse(names))
            for row in rows if last_name(mark) == "parametrize" else ():
                yield dict(zip(names, getattr(row, "elts", ()) if names[1:] else [row]))


class _Filled(ast.NodeTransformer):
    def __init__(self, values: dict[str, ast.expr]) -> None:
        self.values = values

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self.values.get(node.id, node)


def _imports(understood: Understanding) -> list[Piece]:
    """Those of the standard library, and the subject's own."""
    pieces = (piece for piece in understood.source.pieces if isinstance(piece.node, IMPORTS))
    own = understood.given.is_beside
    return [
        p for p in pieces if not modules_of(p.node) & _TOOLS and (p.is_public or not own(p.node))
    ]


def _at_prompt(node: ast.stmt, has_value: bool) -> str:
    """`assert f(2) == 4` reads `>>> f(2)`, then `4`."""
    match node:
        case ast.Assert(test=ast.Compare(left, [ast.Eq()], [right])) if _is_shown(right):
            return f">>> {ast.unparse(left)}\n{ast.unparse(right)}"
        case ast.Expr(ast.Call()) if has_value:
            # At the prompt, its value would be printed.
            return f">>> _ = {ast.unparse(node)}"
    return ">>> " + ast.unparse(node).replace("\n", "\n... ")


def _is_shown(node: ast.expr) -> bool:
    text = ast.unparse(node)
    return is_literal(text) and text not in ("None", "...")
