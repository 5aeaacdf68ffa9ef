"""Compiles the teacher's code so that her asserts report to the judge, and the check goes on."""

import ast
import functools
from types import CodeType

from _runtime import budget

#: The name under which instrumented code finds the `Asserts` of asserts.py.
HOOK = "__asserts__"


@functools.lru_cache(maxsize=2000)
def compiled(source: str, path: str, line: int, is_check: bool) -> CodeType:
    tree = ast.parse("\n" * (line - 1) + source, path)
    if is_check:
        tree = ast.fix_missing_locations(_Instrument().visit(tree))
    return budget.watch(compile(tree, path, "exec", dont_inherit=True))


def _hook(method: str, *args: ast.expr) -> ast.Call:
    function = ast.Attribute(ast.Name(HOOK, ast.Load()), method, ast.Load())
    return ast.Call(function, list(args), [])


class _Instrument(ast.NodeTransformer):
    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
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
        return node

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
        broke = _hook("broke", *([node.msg] if node.msg else []))
        verdict = ast.If(ast.BoolOp(ast.And(), terms), [ast.Expr(_hook("held"))], [ast.Expr(broke)])
        caught = ast.Name("Exception", ast.Load())
        handler = ast.ExceptHandler(caught, None, [ast.Expr(_hook("crashed"))])
        return ast.copy_location(ast.Try([verdict], [handler], [], []), node)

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
