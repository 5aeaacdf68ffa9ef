"""Reads a simple expression in a running frame, without running any of the pupil's code."""

import ast
import operator
from collections import deque
from inspect import getattr_static
from types import FrameType, MemberDescriptorType

SIZED = (list, tuple, str, dict, set, deque)
_NUMBERS = (int, float)
_ARITHMETIC = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}


def peek(node: ast.expr | None, frame: FrameType, assigned: dict[str, ast.expr]) -> object:
    """The value, or None if it cannot be told. A variable with no value yet is as `assigned`."""
    try:
        return _read(node, frame, assigned)
    except Exception:
        return None


def _read(node: ast.expr | None, frame: FrameType, assigned: dict[str, ast.expr]) -> object:
    def read(inner: ast.expr | None) -> object:
        return _read(inner, frame, assigned)

    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            for scope in (frame.f_locals, frame.f_globals):
                if name in scope:
                    return scope[name]
            return _read(assigned[name], frame, {k: v for k, v in assigned.items() if k != name})
        case ast.Attribute(owner, name):
            return _attribute(read(owner), name)
        case ast.Slice(lower, upper, step):
            return slice(*(part and _of((int,), read(part)) for part in (lower, upper, step)))
        case ast.Subscript(owner, index):
            whole, key = read(owner), _of((int, str, slice), read(index))
            return dict.get(whole, key) if issubclass(type(whole), dict) else _of(SIZED, whole)[key]
        case ast.Call(ast.Name("len"), [whole]):
            return len(_of(SIZED, read(whole)))
        case ast.UnaryOp(ast.USub(), number):
            return -_of(_NUMBERS, read(number))
        case ast.BinOp(left, sign, right):
            return _ARITHMETIC[type(sign)](_of(_NUMBERS, read(left)), _of(_NUMBERS, read(right)))
    return None


def _of(kinds: tuple[type, ...], value: object) -> object:
    """Only Python's own types are sure to have no method of hers."""
    if type(value) not in kinds:
        raise TypeError
    return value


def _attribute(owner: object, name: str) -> object:
    value = getattr_static(owner, name)
    return value.__get__(owner) if type(value) is MemberDescriptorType else value
