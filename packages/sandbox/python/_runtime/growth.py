"""What a turn of a loop costs beyond its jump, when it goes through a value that it also grows.

Each turn of `bits = [1] + bits` is slower than the last, so counting jumps alone would leave such
an endless loop to the wall clock. A loop that only appends is charged nothing.
"""

import dis
from collections import ChainMap, Counter
from functools import lru_cache
from itertools import pairwise
from types import CodeType, FrameType

#: How many items, characters or bits are copied in the time of one step.
_PER_STEP = {list: 200, tuple: 200, str: 8000, int: 4000}
#: Comparing an item takes so many times as long as copying it.
_SCAN = 15
_GROWING = {"append", "extend", "insert"}
_COPYING = {"insert", "copy", "reverse"}
_SCANNING = {"index", "count", "remove", "sort", "in"}
_SCANNERS = {"sum", "min", "max", "sorted", "set"}


def cost(frame: FrameType, start: int, end: int) -> float:
    """The steps that one turn of the loop between these offsets is worth."""
    steps = 0.0
    for name, passes in _suspects(frame.f_code, start, end).items():
        attributes = getattr(frame.f_locals.get("self"), "__dict__", {})
        value = ChainMap(frame.f_locals, frame.f_globals, attributes).get(name)
        kind = type(value)
        if not (kind is list or (kind is str and name in frame.f_code.co_varnames)):
            passes = passes or 1  # For any other, even `+=` makes a copy.
        if kind in _PER_STEP:
            steps += passes * (value.bit_length() if kind is int else len(value)) / _PER_STEP[kind]
    return steps


@lru_cache(maxsize=256)
def _suspects(code: CodeType, start: int, end: int) -> dict[str, int]:
    """The variables that the loop may grow, with how many copies of each a turn is worth."""
    body = [op for op in dis.get_instructions(code) if start <= op.offset < end]
    words = [word for op in body for word in _words(op) if word[1] != "self"]
    grown, passes = set(), Counter()
    for (_, before), (verb, name) in pairwise(words):
        if verb == "STORE" and before in ("+", "*", "+=", "*=") and ("LOAD", name) in words:
            grown.add(name)
            passes[name] += before != "+="
        if name in _GROWING:
            grown.add(before)
        passes[before] += (name in _COPYING) + _SCAN * (name in _SCANNING)
        passes[name] += _SCAN * (before in _SCANNERS)
    return {name: passes[name] for name in sorted(grown)}


def _words(op: dis.Instruction) -> list[tuple[str, str]]:
    """An instruction as verbs and names. Python joins some, such as `STORE_FAST_LOAD_FAST`."""
    verbs = [part for part in op.opname.split("_") if part in ("LOAD", "STORE")]
    if verbs and op.opcode in (*dis.haslocal, *dis.hasname, *dis.hasfree):
        return list(zip(verbs, op.argval if len(verbs) == 2 else [op.argval]))
    return [("", "in" if op.opname == "CONTAINS_OP" else op.argrepr)]
