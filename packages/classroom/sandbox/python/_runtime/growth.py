"""What a step costs beyond itself, when the code that it starts goes through a growing value.

Each turn of `bits = [1] + bits` is slower than the last, so counting steps alone would leave such
an endless loop to the wall clock. Code that only appends is charged nothing.
"""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType, FrameType

from .audit import code_of
from .peek import SIZED, peek

#: How many items, characters or bits are copied in the time of one step.
_PER_STEP = {list: 200, tuple: 200, str: 8000, int: 4000}
#: Comparing an item takes so many times as long as copying it.
_SCAN = 15
#: How many copies each method is worth of its object, and each function of its argument.
_METHODS = dict.fromkeys(("insert", "copy", "reverse"), 1)
_METHODS |= dict.fromkeys(("index", "count", "remove", "sort", "replace", "split"), _SCAN)
_FUNCTIONS = dict.fromkeys(("list", "tuple", "copy"), 1)
_FUNCTIONS |= dict.fromkeys(("sum", "min", "max", "sorted", "set", "any", "all", "join"), _SCAN)
_FUNCTIONS |= dict.fromkeys(("str", "repr"), 10 * _SCAN)
#: What is left to pay while every loop nears its end: such code is slow, not endless.
_WHEN_ENDING = 0.1


@dataclass
class _Stretch:
    """A loop's turn, or a function's body."""

    #: The expressions whose values it goes through, each with how many copies that is worth.
    operands: list[tuple[ast.expr, int]]
    #: What it assigns, for the variables that have no value yet as it starts.
    assigned: dict[str, ast.expr]


_trees: dict[int, tuple[CodeType, ast.AST]] = {}
_stretches: dict[tuple[int, int, int | None], _Stretch] = {}
_loops: dict[tuple[int, int], list[ast.While | ast.For]] = {}
#: Since the call began: each operand's and each loop's last measure, and the loops seen to advance.
_last: dict[object, float] = {}
_advancing: set[ast.stmt] = set()


def learn(code: CodeType, tree: ast.AST) -> None:
    _trees[id(code)] = code, tree


def forget() -> None:
    _last.clear()
    _advancing.clear()


def cost(frame: FrameType, start: int = 0, end: int | None = None) -> float:
    """The steps that the frame's code between these offsets is worth."""
    key = id(code := code_of(frame)), start, end
    if key not in _stretches:
        _stretches[key] = _stretch(code, start, end)
    stretch, steps = _stretches[key], 0.0
    for operand, copies in stretch.operands:
        if isinstance(operand, ast.AugAssign):
            value = peek(operand.target, frame, stretch.assigned)
            copies = not _grows_in_place(value, operand.target, frame)
        else:
            value = peek(operand, frame, stretch.assigned)
        if (kind := type(value)) in _PER_STEP:
            size = value.bit_length() if kind is int else len(value)
            if size < _PER_STEP[kind]:
                continue
            if (key, operand) not in _last:
                _may_be_endless(frame)  # So that the loops have been measured by the first charge.
            if _change((key, operand), size) > 0:
                steps += copies * size / _PER_STEP[kind]
    return steps and steps * (1 if _may_be_endless(frame) else _WHEN_ENDING)


def _change(what: object, measure: float) -> float:
    before, _last[what] = _last.get(what, measure), measure
    return measure - before


def _grows_in_place(value: object, target: ast.expr, frame: FrameType) -> bool:
    is_local = getattr(target, "id", None) in code_of(frame).co_varnames
    return type(value) is list or (type(value) is str and is_local)


def _nodes(code: CodeType) -> Iterator[ast.stmt | ast.expr]:
    nodes = ast.walk(_trees[id(code)][1]) if id(code) in _trees else ()
    return (node for node in nodes if isinstance(node, (ast.stmt, ast.expr)))


def _stretch(code: CodeType, start: int, end: int | None) -> _Stretch:
    # One position for every two bytes. Python moves the start of a method's call, not its end.
    ends = {place[1::2] for place in list(code.co_positions())[start // 2 : end and end // 2]}
    nodes = [node for node in _nodes(code) if (node.end_lineno, node.end_col_offset) in ends]
    assignments = [node for node in nodes if isinstance(node, ast.Assign)]
    return _Stretch(
        [operand for node in nodes for operand in _operands(node)],
        {getattr(node.targets[0], "id", ""): node.value for node in assignments},
    )


def _operands(node: ast.AST) -> list[tuple[ast.AST, int]]:
    match node:
        case ast.BinOp(left, ast.Add() | ast.Mult() | ast.Mod(), right):
            return [(side, 1) for side in (left, right) if not isinstance(side, ast.BinOp)]
        case ast.AugAssign(op=ast.Add() | ast.Mult()) | ast.Subscript(_, ast.Slice(), ast.Load()):
            return [(node, 1)]
        case ast.Subscript(value, ast.Slice(None | ast.Constant(), ast.Constant())):
            return [(value, 1)]
        case ast.Starred(value) | ast.FormattedValue(value):
            return [(value, 1)]
        case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[value]):
            return [(value, _SCAN)]
        case ast.Call(ast.Attribute(value, name)) if name in _METHODS:
            return [(value, _METHODS[name])]
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [value]) if name in _FUNCTIONS:
            return [(value, _FUNCTIONS[name])]
    return []


def _may_be_endless(frame: FrameType | None) -> bool:
    """Whether this code or a caller is in a loop that has not been seen to near its end."""
    is_endless = False
    while frame:
        key = id(code := code_of(frame)), frame.f_lineno or 0
        if key not in _loops:
            loops = (n for n in _nodes(code) if isinstance(n, (ast.While, ast.For)))
            _loops[key] = [loop for loop in loops if loop.lineno <= key[1] <= loop.end_lineno]
        for loop in _loops[key]:
            if isinstance(loop, ast.For):
                is_endless |= _change(loop, _distance(loop.iter, frame)) > 0
            else:
                if _change(loop, _distance(loop.test, frame)) < 0:
                    _advancing.add(loop)
                is_endless |= loop not in _advancing
        frame = frame.f_back
    return is_endless


def _distance(test: ast.expr, frame: FrameType) -> float:
    """A loop's variant: how far apart the sides of `i < n` are, or how long `pile` is."""
    match test:
        case ast.BoolOp(values=parts):
            return sum(_distance(part, frame) for part in parts)
        case ast.Compare(left, _, [right, *_]):
            return abs(_measure(peek(left, frame, {})) - _measure(peek(right, frame, {})))
    return abs(_measure(peek(test, frame, {})))


def _measure(value: object) -> float:
    if type(value) in (int, float):
        return value if abs(value) < 1e300 else 0
    return len(value) if type(value) in SIZED else 0
