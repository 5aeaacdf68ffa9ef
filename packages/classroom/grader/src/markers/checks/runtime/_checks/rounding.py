"""Tells a failure that floats explain from a wrong answer, whatever the form of the check."""

import math
import re
from collections.abc import Iterator

from .frozen import Frozen, is_close, kind_of

#: What is left of a sum that should cancel out, for each unit of the task's largest answer.
_NOISE = 1e-13
_DECIMAL = re.compile(r"(-?\d+\.\d+(?:e[-+]?\d+)?)")


def floats_in(value: Frozen) -> Iterator[float]:
    if type(value) is float and math.isfinite(value):
        yield value
    elif type(value) in (list, tuple):
        for item in value:
            yield from floats_in(item)


def is_rounding(pairs: list[tuple[Frozen, Frozen]]) -> bool:
    """Whether the copy's answers, each beside the solution's, differ by rounding and no more."""
    scale = max((abs(x) for hers, _ in pairs for x in floats_in(hers)), default=0) or 1
    gaps = {gap for pair in pairs for gap in _gaps(*pair, _NOISE * scale)}
    return gaps == {"rounding"}


def _gaps(a: Frozen, b: Frozen, noise: float) -> Iterator[str]:
    kinds = {type(a), type(b)}
    if a == b or kind_of(a) == kind_of(b) == "own":
        return
    if float in kinds and kinds <= {int, float} and max(abs(a), abs(b)) < 1e300:
        yield "rounding" if is_close(a, b) or abs(a - b) <= noise else "other"
    elif kinds == {str} and _DECIMAL.search(a):
        left, right = (_DECIMAL.split(text) for text in (a, b))
        if left[::2] != right[::2]:
            yield "other"
        for x, y in zip(left[1::2], right[1::2]):
            yield from _gaps(float(x), float(y), noise)
    elif kinds in ({list}, {tuple}) and len(a) == len(b):
        for pair in zip(a, b):
            yield from _gaps(*pair, noise)
    else:
        yield "other"
