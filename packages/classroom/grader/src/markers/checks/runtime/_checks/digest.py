"""A number that stands for a value too large to keep, and differs where `same` would say so."""

from collections import deque
from collections.abc import Container, KeysView, ValuesView

from _runtime import budget

#: A larger value counts as work that does not end.
MAX_ITEMS = 10_000_000
_EXACT = frozenset({int, str, bool, bytes, complex, type(None)})
_SEQUENCES = (list, tuple, deque, range, KeysView, ValuesView)


def digest(value: object, open: Container[str]) -> int:
    total, left = 0, MAX_ITEMS
    #: What is being walked through, by identity, to stop where it comes back.
    path: dict[int, object] = {}
    pending: list[tuple[object, int]] = [(value, 0)]
    while pending:
        value, depth = pending.pop()
        while len(path) > depth:
            path.popitem()
        label, items = ("again", ()) if id(value) in path else _parts(value, open)
        left -= len(items) + 1
        if left < 0:
            budget.spend(budget.left + 1)
        if _EXACT.issuperset(map(type, items)):
            flat = tuple(items)
        else:
            flat = tuple(map(_scalar, items))
            path[id(value)] = value
            pending += [(item, depth + 1) for item, own in zip(items, flat) if own is ...]
            flat = tuple("…" if own is ... else own for own in flat)
        # -1 has the hash of -2.
        signs = tuple(item == -1 for item in flat) if -1 in flat else ()
        total = hash((total, label, flat, signs))
    return total


def _scalar(value: object) -> object:
    """An ellipsis for what is none."""
    if isinstance(value, float):
        return value if value.is_integer() else f"{value:.7g}"
    return value if type(value) in _EXACT else ...


def _parts(value: object, open: Container[str]) -> tuple[str, object]:
    name = type(value).__name__
    if name in open and hasattr(value, "__dict__") and not isinstance(value, _SEQUENCES):
        return name, _parts(vars(value), ())[1]
    if isinstance(value, dict):
        return "dict", [item for key in sorted(value, key=repr) for item in (key, value[key])]
    if isinstance(value, (set, frozenset)):
        return "set", sorted(value, key=repr)
    if isinstance(value, range) and value[MAX_ITEMS // 2 :]:
        return repr(value), ()
    if isinstance(value, _SEQUENCES):
        return "list", value
    return repr(value) if type(value).__module__ in ("fractions", "decimal") else "own", ()
