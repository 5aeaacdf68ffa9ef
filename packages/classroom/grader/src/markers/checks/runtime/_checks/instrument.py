"""Compiles the teacher's code so that her asserts report to the judge, and the check goes on."""

import ast
import functools
from collections.abc import Iterable
from types import CodeType
from unittest import TestCase

from _runtime import budget

#: The name under which instrumented code finds the `Asserts` of asserts.py.
HOOK = "__asserts__"
#: How an assertion of `unittest` reads to a pupil. It is the method itself that judges.
_CLAIMS = {
    "True": "{}",
    "False": "not {}",
    "IsNone": "{} is None",
    "IsNotNone": "{} is not None",
    "IsInstance": "isinstance({}, {})",
    "NotEqual": "{} != {}",
    "NotAlmostEqual": "{} != {}",
    "Is": "{} is {}",
    "IsNot": "{} is not {}",
    "In": "{} in {}",
    "NotIn": "{} not in {}",
    "Less": "{} < {}",
    "LessEqual": "{} <= {}",
    "Greater": "{} > {}",
    "GreaterEqual": "{} >= {}",
} | {f"{kind}Equal": "{} == {}" for kind in ("", "Almost", "List", "Tuple", "Dict", "Set")}
_RAISES = ("assertRaises", "assertRaisesRegex")
_ASSERTIONS = {name for name in dir(TestCase) if name.startswith("assert")} - {*_RAISES}


@functools.lru_cache(maxsize=2000)
def compiled(source: str, path: str, line: int, is_check: bool, is_suite: bool = False) -> CodeType:
    """A class is left as it is, unless `is_suite`."""
    tree = ast.increment_lineno(ast.parse(source, path), line - 1)
    if is_check:
        is_opened = is_suite and tree.body and isinstance(tree.body[0], ast.ClassDef)
        _Instrument().generic_visit(tree.body[0] if is_opened else tree)
        ast.fix_missing_locations(tree)
    return budget.watch(compile(tree, path, "exec", dont_inherit=True))


def as_assert(node: ast.stmt) -> ast.stmt:
    """`self.assertEqual(a, b)` as `assert a == b`, where that says the same."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(attr=name), args)) if name in _ASSERTIONS:
            if "Almost" not in name and (claim := _claim(name, args)):
                return ast.Assert(claim)
    return node


def _form(assertion: str) -> str:
    return _CLAIMS.get(assertion.removeprefix("assert"), "")


def _claim(assertion: str, args: list[ast.expr]) -> ast.expr | None:
    form = _form(assertion)
    if not 0 < form.count("{}") <= len(args) or any(isinstance(a, ast.Starred) for a in args):
        return None
    return ast.parse(form.format(*(f"({ast.unparse(a)})" for a in args)), mode="eval").body


def _hook(method: str, *args: ast.expr, named: Iterable[ast.keyword] = ()) -> ast.Call:
    function = ast.Attribute(ast.Name(HOOK, ast.Load()), method, ast.Load())
    return ast.Call(function, list(args), list(named))


def _judged(node: ast.stmt, terms: list[ast.expr], message: list[ast.expr]) -> ast.Try:
    held, broke = ast.Expr(_hook("held")), ast.Expr(_hook("broke", *message))
    verdict = ast.If(ast.BoolOp(ast.And(), terms), [held], [broke])
    caught = ast.Name("Exception", ast.Load())
    handler = ast.ExceptHandler(caught, None, [ast.Expr(_hook("crashed"))])
    return ast.copy_location(ast.Try([verdict], [handler], [], []), node)


class _Instrument(ast.NodeTransformer):
    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        is_mangled = node.attr.startswith("__") and not node.attr.endswith("__")
        if is_mangled or not isinstance(node.ctx, ast.Load):
            return node
        return ast.copy_location(_hook("read", node.value, ast.Constant(node.attr)), node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """A method that is called is no attribute that is read."""
        function = node.func
        if not isinstance(function, ast.Attribute):
            return self.generic_visit(node)
        node.func = function.value
        self.generic_visit(node)
        function.value, node.func = node.func, function
        if function.attr in _RAISES:
            awaited = _hook("raises", function, *node.args, named=node.keywords)
            return ast.copy_location(awaited, node)
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        match call := node.value:
            case ast.Call(ast.Attribute(attr=name), args) if name in _ASSERTIONS:
                plain = _claim(name, args)
            case _:
                return self.generic_visit(node)
        claim = ast.unparse(plain or call)
        messages = [keyword.value for keyword in call.keywords if keyword.arg == "msg"]
        messages += args[_form(name).count("{}") :] if plain and "Almost" not in name else []
        noted = [a if isinstance(a, ast.Starred) else _hook("note", self.visit(a)) for a in args]
        begin = _hook("begin", ast.Constant(claim), ast.Constant(node.lineno))
        passes = _hook("passes", call.func, *noted, named=call.keywords)
        return _judged(node, [begin, passes], messages[:1])

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        pattern, node.pattern = node.pattern, ast.MatchAs()
        self.generic_visit(node)
        node.pattern = pattern
        return node

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        is_conjunction = isinstance(node.test, ast.BoolOp) and isinstance(node.test.op, ast.And)
        terms = []
        for term in node.test.values if is_conjunction else [node.test]:
            terms.append(_hook("begin", ast.Constant(ast.unparse(term)), ast.Constant(node.lineno)))
            terms.append(self._noted(term))
        return _judged(node, terms, [node.msg] if node.msg else [])

    def _noted(self, term: ast.expr) -> ast.expr:
        if isinstance(term, ast.Compare) and len(term.ops) == 1:
            term.left, *term.comparators = (
                _hook("note", self.visit(side)) for side in (term.left, *term.comparators)
            )
            return term
        if isinstance(term, ast.UnaryOp) and isinstance(term.op, ast.Not):
            term.operand = _hook("note", self.visit(term.operand))
            return term
        return _hook("note", self.visit(term))
