"""Whether a copy's class or module is the teacher's own, as it stands after loading."""

from enum import Enum
from types import CodeType, FunctionType, ModuleType

from _runtime.values import show

_MAX_DEPTH = 8
#: What tells where it was written, and not what it does.
_INCIDENTAL = frozenset(
    """__doc__ __module__ __firstlineno__ __dict__ __weakref__ __builtins__ __file__ __name__
    __annotate_func__ __annotations_cache__ __slotnames__ _abc_impl""".split()
)


def are_twins(own: object, hers: object, depth: int = 0) -> bool:
    if own is hers:
        return True
    if isinstance(own, Enum) and isinstance(hers, Enum):
        return own._name_ == hers._name_ and are_twins(own._value_, hers._value_, depth + 1)
    if type(own) is not type(hers) or depth > _MAX_DEPTH:
        return False
    left, right = _members(own), _members(hers)
    if right is None:
        return show(own) == show(hers) and (len(show(hers)) < 2000 or own == hers)
    return left.keys() == right.keys() and all(
        are_twins(left[key], right[key], depth + 1) for key in right
    )


def _members(value: object) -> dict[object, object] | None:
    match value:
        case type() | ModuleType():
            members = {key: item for key, item in vars(value).items() if key not in _INCIDENTAL}
            return members | dict(enumerate(getattr(value, "__bases__", ())))
        case FunctionType():
            return {"code": value.__code__, "defaults": value.__defaults__}
        case CodeType():
            return {"bytes": value.co_code, "names": value.co_names} | dict(
                enumerate(value.co_consts)
            )
        case staticmethod() | classmethod():
            return {"function": value.__func__}
        case property():
            return {"get": value.fget, "set": value.fset}
    return None
