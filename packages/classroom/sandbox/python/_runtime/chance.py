"""Repeatable chance. Seeding costs as much as a small call, so it begins with the first draw."""

import functools
import random
from collections.abc import Callable

from . import older

#: All that reads or sets the state of `random`'s own generator. Its other functions call these.
_WAYS_IN = ("random", "getrandbits", "getstate", "setstate", "seed")

_generator = random._inst
_real_seed = random.Random.seed
_seed, _unseeded, _is_in_use = 0, 0, False


def reset(seed: int) -> None:
    global _seed, _unseeded
    _seed, _unseeded = seed, 0
    if _is_in_use:
        _real_seed(_generator, seed)


def begin() -> None:
    """Gives `random` its own functions back, which are quicker."""
    global _is_in_use
    _is_in_use = True
    for name in vars(_generator).keys() & _WAYS_IN:
        waiting = vars(_generator).pop(name)
        if vars(random).get(name) is waiting:
            vars(random)[name] = waiting.__wrapped__
    _real_seed(_generator, _seed)


def _waiting(method: Callable[..., object]) -> Callable[..., object]:
    @functools.wraps(method)
    def first(*args: object, **options: object) -> object:
        if not _is_in_use:
            begin()
        return method(*args, **options)

    return first


@functools.wraps(_real_seed)
def _reseed(self: random.Random, a: object = None, version: int = 2) -> None:
    """With no seed, each generator of a call gets another, as it would from the system."""
    global _unseeded
    if a is None:
        a, _unseeded = f"{_seed}:{_unseeded}" if _unseeded else _seed, _unseeded + 1
    _real_seed(self, older.seed_of(a), version)


def install() -> None:
    random.Random.seed = _reseed
    for name in _WAYS_IN:
        vars(random)[name] = vars(_generator)[name] = _waiting(getattr(_generator, name))
    older.mend("random")
