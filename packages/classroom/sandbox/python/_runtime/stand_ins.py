"""Makes a right function answer to the calls that the pupil wrote for her own version of it."""

import inspect
from collections.abc import Callable
from functools import lru_cache
from types import FunctionType

_signature = lru_cache(maxsize=64)(inspect.signature)


def fitted(name: str, right: object, hers: object) -> object:
    """An error that comes from the right function carries its name, as `helper`."""
    if not isinstance(right, FunctionType):
        return right
    ours, own = _names(right), _names(hers) if isinstance(hers, FunctionType) else None
    is_shuffled = own is not None and own != ours and sorted(own) == sorted(ours)

    def stand_in(*args: object, **options: object) -> object:
        if own is not None and (options or is_shuffled or len(args) != len(ours)):
            translated = _translate(right, hers, args, options, is_shuffled)
            if translated is None:
                return hers(*args, **options)  # It is another function, under the same name.
            args, options = translated, {}
        try:
            return right(*args, **options)
        except Exception as error:
            error.helper = name
            raise

    stand_in.__name__ = stand_in.__qualname__ = name
    return stand_in


def _names(function: FunctionType) -> tuple[str, ...]:
    return function.__code__.co_varnames[: function.__code__.co_argcount]


def _bound(function: Callable, args: tuple, options: dict) -> inspect.BoundArguments | None:
    try:
        return _signature(function).bind(*args, **options)
    except TypeError:
        return None


def _translate(
    right: FunctionType, hers: FunctionType, args: tuple, options: dict, is_shuffled: bool
) -> tuple | None:
    """The arguments for the right function, unless it can take none of the sort."""
    bound = _bound(hers, args, options)
    if bound is None:
        # Her own version is the one at odds with the statement.
        bound = _bound(right, args, options)
        return bound and bound.args
    given = bound.args
    bound.apply_defaults()
    if is_shuffled:
        return tuple(bound.arguments[name] for name in _names(right))
    return next((values for values in (given, bound.args) if _bound(right, values, {})), None)
