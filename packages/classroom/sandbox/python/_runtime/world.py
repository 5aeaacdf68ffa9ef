"""The world that a program sees: a console, a clock and chance, all make-believe and repeatable."""

import builtins
import math
import os
import random
import sys
import time
from array import array
from collections.abc import Callable
from types import ModuleType

from . import budget, chance, console, keyboard
from .console import output

__all__ = ["install", "output", "reset", "simulated"]

_USUAL_DEPTH, _MAX_DEPTH = 1000, 10_000
#: When each call begins: see guest/clock.ts.
_NEW_YEAR_NS = 1_735_689_600 * 10**9

#: What the running code has relied on that is only simulated: "input", or a library's name.
simulated: set[str] = set()
#: The milliseconds since the call began. The host adds to them at each reading of the clock.
elapsed = array("d", [0])
_depth, _is_loading = _USUAL_DEPTH, False


def named(name: str, function: Callable[..., object]) -> Callable[..., object]:
    """Under the name that the pupil knows, which is the one that Python's errors show."""
    function.__name__ = function.__qualname__ = name
    return function


def replace(*modules: ModuleType, **functions: Callable[..., object]) -> None:
    for name, function in functions.items():
        for module in modules:
            setattr(module, name, named(name, function))


def _input(prompt: object = "", /) -> str:
    simulated.add("input")
    return keyboard.ask(str(prompt), sys._getframe(1))


class _Stdin(console.Stream):
    def readline(self, size: int = -1) -> str:
        simulated.add("input")
        return keyboard.ask("", sys._getframe(1)) + "\n"

    read = readline


def _sleep(seconds: float) -> None:
    if 0 < 0.0 + seconds < math.inf:
        elapsed[0] += 1000 * seconds
    budget.spend(1)


def _time_ns() -> int:
    """The host keeps the clock, since `datetime` reads it there."""
    budget.spend(1)
    return _real_time_ns()


def _uptime_ns() -> int:
    return _time_ns() - _NEW_YEAR_NS


def _exit(code: object = None) -> None:
    raise SystemExit(code)


_real_time_ns = time.time_ns
_STDIN = _Stdin(0)
_Stdin.__name__ = _Stdin.__qualname__ = console.Stream.__name__


def install() -> None:
    replace(builtins, input=_input)
    builtins.exit = builtins.quit = os._exit = os.abort = named("exit", _exit)
    builtins.display = print
    builtins.help = builtins.breakpoint = os.startfile = named("help", lambda *a, **k: None)
    replace(os, system=lambda command: 0)
    replace(os, urandom=lambda n: random.getrandbits(8 * n).to_bytes(n, "little"))
    random._urandom = os.urandom
    replace(time, sleep=_sleep, time_ns=_time_ns, time=lambda: _time_ns() / 1e9)
    for name in ("monotonic", "perf_counter", "process_time", "thread_time", "clock"):
        replace(time, **{name: lambda: _uptime_ns() / 1e9, f"{name}_ns": lambda: _uptime_ns()})
    chance.install()
    # Nothing in a copy has any business with JavaScript.
    for name in [*sys.modules]:
        if name.partition(".")[0] in ("js", "pyodide_js"):
            del sys.modules[name]


def reset(seed: int, loading: bool = False) -> None:
    global _depth, _is_loading
    if _is_loading:  # The limit that the top level asked for holds for every call.
        _depth = min(max(sys.getrecursionlimit(), _USUAL_DEPTH), _MAX_DEPTH)
    _is_loading = loading
    simulated.clear()
    chance.reset(seed)
    elapsed[0] = 0
    console.clear()
    keyboard.reset(loading)
    sys.stdin, sys.stdout, sys.stderr = _STDIN, console.OUT, console.ERR
    sys.setrecursionlimit(_USUAL_DEPTH if loading else _depth)
