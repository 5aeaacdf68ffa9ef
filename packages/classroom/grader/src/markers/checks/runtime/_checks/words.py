"""What a teacher may forbid, and the words that a piece of syntax or a function answers to."""

import ast
import builtins
import functools
from collections import deque
from collections.abc import Iterator
from types import BuiltinFunctionType, FunctionType, MethodDescriptorType, MethodType, ModuleType

from .library import LIBRARIES

#: Those with a `_` are CodEx's.
_SYNTAX = {
    "For": "for for_inline",
    "comprehension": "for for_comp",
    "If": "if",
    "IfExp": "if else",
    "Try": "try",
    "ExceptHandler": "except",
    "FunctionDef": "def",
    "ClassDef": "class",
    "Delete": "del",
    "ImportFrom": "import from from_import",
    "YieldFrom": "yield from yield_from",
    "JoinedStr": "f_str f_string",
    "Slice": "[:]",
    "IsNot": "is not is_not",
    "NotIn": "in not not_in",
    "match_case": "case",
}
_KEYWORDS = "While Break Continue Lambda Match Import Raise Return Yield With And Or Not In Is"
_SYNTAX |= {name: name.lower() for name in f"{_KEYWORDS} Assert Pass Global Nonlocal".split()}
_SIGNS = """Add + UAdd + Sub - USub - Mult * Div / FloorDiv // Mod % Pow ** MatMult @ Invert ~
    LShift << RShift >> BitOr | BitXor ^ BitAnd & Eq == NotEq != Lt < LtE <= Gt > GtE >=
    NamedExpr := Assign = AnnAssign = AugAssign =""".split()
_SYNTAX |= dict(zip(_SIGNS[::2], _SIGNS[1::2]))
_CLAUSES = "else elif finally for_else while_else try_else raise_from True False None".split()
SYNTAX = {*" ".join(_SYNTAX.values()).split(), *_CLAUSES}
BUILT_IN = {*dir(builtins), *(n for kind in (list, str, dict, set, int, deque) for n in dir(kind))}
_USUAL = "bisect collections copy functools heapq itertools math operator random statistics".split()
_CALLABLES = (BuiltinFunctionType, FunctionType, MethodDescriptorType, MethodType, type)


def is_known(word: str) -> bool:
    """A slip of the pen would forbid nothing."""
    first, dot, last = word.partition(".")
    if first in LIBRARIES:
        return True
    if dot:
        return not first and last.isidentifier()
    return word in SYNTAX or word in BUILT_IN or any(hasattr(__import__(m), word) for m in _USUAL)


def of_syntax(node: ast.AST) -> Iterator[str]:
    """With its parts that have no line of their own, such as operators."""
    parts = [part for part in ast.iter_child_nodes(node) if not hasattr(part, "lineno")]
    for part in (node, *parts):
        yield from _SYNTAX.get(type(part).__name__, "").split()
        if getattr(part, "ifs", None):
            yield "if"
    match node:
        case ast.If(orelse=[ast.If(col_offset=column)]) if column == node.col_offset:
            yield "elif"
        case ast.If(orelse=[_, *_]) | ast.For(orelse=[_, *_]) | ast.While(orelse=[_, *_]):
            yield from ("else", f"{type(node).__name__.lower()}_else")
        case ast.Try():
            yield from ["except"] * bool(node.handlers) + ["finally"] * bool(node.finalbody)
            yield from ("else", "try_else") if node.orelse else ()
        case ast.Raise(cause=ast.expr()):
            yield from ("from", "raise_from")
        case ast.Constant(value=True | False | None):
            yield repr(node.value)


def unwrapped(value: object) -> object:
    while type(value) in (functools.partial, MethodType):
        value = value.func if type(value) is functools.partial else value.__func__
    return value


def of_value(value: object) -> set[str]:
    """`sqrt`, `.sqrt`, `math` and `math.sqrt`, under whatever name it goes."""
    if type(value) is ModuleType:
        return {value.__name__.partition(".")[0]}
    if not issubclass(type(value), _CALLABLES):
        return set()
    name = value.__name__
    home = str(getattr(value, "__module__", "")).partition(".")[0].lstrip("_")
    return {name, f".{name}", home, f"{home}.{name}"}
