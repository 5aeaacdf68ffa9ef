"""Values as they were at one moment, in a form that no code of the pupil's can touch.

A frozen value is a scalar, a list, or a tuple that starts with its kind.
"""

import sys
from collections import deque
from collections.abc import Container, Iterator, KeysView, ValuesView
from types import FunctionType

from _runtime.dummies import Dummy
from _runtime.values import show

from .digest import digest

type Frozen = object

MAX_DEPTH = 250
TOO_BIG = ("other", "…")
_SCALARS = frozenset({int, float, str, bool, bytes, complex, type(None)})
_SEQUENCES = (list, deque, range, KeysView, ValuesView)
_NUMBERS = (int, float, bool)
_MAX_PROBED = 20
_PROBES = (0, 1, "", "a", [], None)


class _TooBig(Exception):
    pass


class _Cycle(Exception):
    pass


def is_library(kind: type) -> bool:
    return str(kind.__module__).partition(".")[0] in sys.stdlib_module_names


class Freezer:
    """Objects of the `open` classes are taken apart. Others are known by their identity alone."""

    def __init__(self, open: Container[str], room: int, digests: bool = False) -> None:
        """A value that takes more than `room` is `TOO_BIG`, unless it `digests` those."""
        self.open, self.digests = open, digests
        self.room = room
        #: The values met that are of no plain type.
        self.strangers: list[object] = []

    def __call__(self, value: object) -> Frozen:
        if type(value) in _SCALARS:
            return value
        # Only where objects form a circle does it matter which of them are the same.
        for numbers_objects in (False, True):
            self._left, self._met, self._numbers = self.room, {}, numbers_objects
            try:
                return self._walk(value, 0)
            except _Cycle:
                continue
            except _TooBig, RecursionError:
                break
        return ("big", digest(value, self.open)) if self.digests else TOO_BIG

    def _all(self, items: object, depth: int) -> list[Frozen]:
        self._left -= len(items) + 1
        if self._left < 0 or depth > MAX_DEPTH:
            raise _TooBig
        if _SCALARS.issuperset(map(type, items)):
            return list(items)
        return [self._walk(item, depth + 1) for item in items]

    def _walk(self, value: object, depth: int) -> Frozen:
        kind = type(value)
        if kind in _SCALARS:
            return value
        if kind is list:
            return self._all(value, depth)
        if kind.__name__ in self.open and not issubclass(kind, type):
            return self._object(value, depth)
        if kind not in (tuple, dict, set):
            self.strangers.append(value)
        for plain in (int, float, str):
            if issubclass(kind, plain):
                return plain.__getnewargs__(value)[0]
        if issubclass(kind, tuple):
            return ("tuple", self._all(value, depth))
        if issubclass(kind, dict):
            return ("dict", self._all([*dict.keys(value)], depth), self._all(value.values(), depth))
        if issubclass(kind, (set, frozenset)):
            return ("set", self._all(value, depth))
        if is_library(kind) and issubclass(kind, _SEQUENCES):
            return ("series", self._all(value, depth))
        if is_library(kind) and not callable(value) and not isinstance(value, Iterator):
            return ("other", show(value))
        return ("own", kind.__name__, id(value))

    def _object(self, value: object, depth: int) -> Frozen:
        if id(value) in self._met:
            if not self._numbers:
                raise _Cycle
            return ("again", self._met[id(value)])
        if hasattr(type(value), "__members__"):
            return ("other", f"{type(value).__name__}.{value.name}")
        self._met[id(value)] = len(self._met)
        slots = [name for name in getattr(type(value), "__slots__", ()) if hasattr(value, name)]
        fields = {name: getattr(value, name) for name in slots} | getattr(value, "__dict__", {})
        if isinstance(value, (list, tuple)):
            fields["items"] = [*value]
        frozen = ("object", type(value).__name__, [*fields], self._all(fields.values(), depth))
        if not self._numbers:
            del self._met[id(value)]
        return frozen


def kind_of(value: Frozen) -> str | None:
    return value[0] if type(value) is tuple else None


def is_large(value: Frozen) -> bool:
    items = value[-1] if type(value) is tuple else value
    return type(items) is list and len(items) > 100


def _items(value: Frozen, kinds: tuple[str, ...]) -> list[Frozen] | None:
    return value if type(value) is list else value[1] if kind_of(value) in kinds else None


def is_close(a: float, b: float) -> bool:
    """Relatively, so that tiny numbers differ too. Whole numbers are exact, where floats can be."""
    size = max(abs(a), abs(b))
    is_exact = a % 1 == 0 and b % 1 == 0 and (size < 2**53 or type(a) is not float)
    return not is_exact and size < 1e300 and abs(a - b) <= 1e-9 * size


def same(a: Frozen, b: Frozen) -> bool:
    """As `==`, but a list may stand for a tuple, and floats may differ by rounding."""
    if a == b:
        return True
    if type(a) in _NUMBERS and type(b) in _NUMBERS:
        if a != a or b != b:
            return a != a and b != b
        return is_close(a, b)
    # A list is as good as the `deque` or the `range` that is expected, but not the other way round.
    kind = kind_of(a)
    kinds = ("tuple", "series") if kind == "series" else ("tuple",)
    left, right = _items(a, kinds), _items(b, kinds)
    if left is not None and right is not None:
        return len(left) == len(right) and all(map(same, left, right, strict=True))
    if kind is None or kind != kind_of(b):
        return False
    if kind == "set":
        return _same_members(a[1], b[1])
    if kind == "dict":
        return _same_members(_pairs(a), _pairs(b))
    if kind == "object":
        return a[1] == b[1] and _same_members(_pairs(a), _pairs(b))
    return kind == "own"


def _pairs(value: tuple) -> list[Frozen]:
    return [list(pair) for pair in zip(*value[-2:])]


def _same_members(left: list[Frozen], right: list[Frozen]) -> bool:
    if len(left) != len(right):
        return False
    if all(map(same, left, right, strict=True)):
        return True
    if len(left) > 20 and all(
        map(same, sorted(left, key=repr), sorted(right, key=repr), strict=True)
    ):
        return True
    return all(any(same(item, other) for other in right) for item in left)


def owned(value: Frozen) -> Iterator[tuple]:
    """The objects in it that cannot be looked into."""
    if kind_of(value) == "own":
        yield value
    elif type(value) in (list, tuple):
        for item in value:
            if type(item) not in _SCALARS:
                yield from owned(item)


def pretends(value: object) -> bool:
    """Whether it would say that it equals what it does not."""
    kind = type(value)
    if kind is Dummy:
        return not bool(value)  # Which notes the use of its library.
    if not any(isinstance(method, FunctionType) for method in (kind.__eq__, kind.__ne__)):
        return False
    if issubclass(kind, (int, float, str, list, tuple, set, dict)) and not is_library(kind):
        return True
    return _equals(value, object()) or sum(_equals(value, probe) for probe in _PROBES) > 1


def has_pretender(values: list[object]) -> bool:
    """Objects of one class may not all behave alike."""
    return any(map(pretends, values[:_MAX_PROBED] + [*{type(x): x for x in values}.values()]))


def _equals(value: object, probe: object) -> bool:
    try:
        return bool(value == probe) or (value != probe) is False
    except Exception:
        return False
