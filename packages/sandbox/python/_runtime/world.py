"""The world that a program sees: a console, a clock and chance, all make-believe and repeatable."""

import builtins
import os
import random
import sys
import time
from collections.abc import Callable

from . import budget, console, keyboard, older
from .console import output

__all__ = ["install", "output", "reset", "simulated"]

#: What the running code has relied on that is only simulated: "input", or a library's name.
simulated: set[str] = set()
_now = 0.0
_seed = 0


def named(name: str, function: Callable[..., object]) -> Callable[..., object]:
    """Under the name that the pupil knows, which is the one that Python's errors show."""
    function.__name__ = function.__qualname__ = name
    return function


def _input(prompt: object = "", /) -> str:
    simulated.add("input")
    return keyboard.ask(str(prompt), sys._getframe(1))


class _Stdin(console.Stream):
    def readline(self, size: int = -1) -> str:
        simulated.add("input")
        return keyboard.ask("", sys._getframe(1)) + "\n"

    read = readline


def _sleep(seconds: float) -> None:
    global _now
    _now += seconds
    budget.spend(1)


def _clock() -> float:
    _sleep(0.01)
    return _now


def _exit(code: object = None) -> None:
    raise SystemExit(code)


def _reseed(self: random.Random, a: object = None, version: int = 2) -> None:
    _real_seed(self, _seed if a is None else older.seed_of(a), version)


_real_seed = random.Random.seed
_STDIN = _Stdin(0)
_Stdin.__name__ = _Stdin.__qualname__ = console.Stream.__name__


def install() -> None:
    builtins.input = named("input", _input)
    builtins.exit = builtins.quit = os._exit = os.abort = named("exit", _exit)
    builtins.display = print
    builtins.help = builtins.breakpoint = os.startfile = lambda *args, **options: None
    os.system = named("system", lambda command: 0)
    os.urandom = random._urandom = lambda n: random.getrandbits(8 * n).to_bytes(n, "little")
    time.sleep = named("sleep", _sleep)
    time.time = time.monotonic = time.perf_counter = time.process_time = named("time", _clock)
    time.clock = time.thread_time = _clock
    time.time_ns = time.monotonic_ns = time.perf_counter_ns = lambda: int(_clock() * 1e9)
    random.Random.seed = named("seed", _reseed)
    random.seed = random._inst.seed
    older.mend("random")
    # Nothing in a copy has any business with JavaScript.
    for name in [*sys.modules]:
        if name.partition(".")[0] in ("js", "pyodide_js"):
            del sys.modules[name]


def reset(seed: int, loading: bool = False) -> None:
    global _now, _seed
    simulated.clear()
    _now, _seed = 0.0, seed
    console.clear()
    keyboard.reset(loading)
    sys.stdin, sys.stdout, sys.stderr = _STDIN, console.OUT, console.ERR
    sys.setrecursionlimit(1000)
    random.seed(seed)
