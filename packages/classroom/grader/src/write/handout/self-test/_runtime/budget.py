"""Takes the place of the sandbox's count of steps, which needs Python 3.12."""

import ast
import copy
import threading
from types import CodeType, FrameType
from typing import Callable

_THREAD = threading.get_ident()

left = 0


class Spent(BaseException):
    pass


def spend(steps: float = 1) -> None:
    """Raises at every step once none is left, so that a bare `except:` keeps no loop alive."""
    global left
    if threading.get_ident() == _THREAD:  # A notebook's own threads read the clock too.
        left -= steps
        if left < 0:
            raise Spent


def watch(code: CodeType, tree: ast.AST) -> CodeType:
    """The counting is already in the code: see `compile_counted`."""
    return code


class _Counted(ast.NodeTransformer):
    """Makes each turn of a loop spend a step, and each function that calls another."""

    def visit_While(self, node: ast.While | ast.For | ast.FunctionDef) -> ast.stmt:
        self.generic_visit(node)
        step = ast.Expr(ast.Call(ast.Name("__step__", ast.Load()), [], []))
        has_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None
        node.body.insert(has_docstring, ast.fix_missing_locations(ast.copy_location(step, node)))
        return node

    visit_For = visit_While

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        is_calling = any(isinstance(inner, ast.Call) for inner in ast.walk(node))
        return self.visit_While(node) if is_calling else self.generic_visit(node)


def compile_counted(tree: ast.AST, *args: str, **options: bool) -> CodeType:
    return compile(_Counted().visit(copy.deepcopy(tree)), *args, **options)


def count_turns(frame: FrameType, event: str, argument: object) -> Callable | None:
    """A tracer, for functions that are already compiled.

    One that raises is switched off, so it waits for the top of a loop, outside any `try` in it.
    """
    if str(frame.f_globals.get("__name__")).startswith(("_runtime", "_selftest")):
        return None
    reached = -1

    def trace(frame: FrameType, event: str, argument: object) -> Callable:
        nonlocal reached
        if event == "line":
            has_gone_back, reached = frame.f_lasti <= reached, frame.f_lasti
            if has_gone_back:
                spend(0.5)
        return trace

    spend(0.5)
    return trace
