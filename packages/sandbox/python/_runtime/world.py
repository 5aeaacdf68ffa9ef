"""The world that a program sees: a console, a clock and chance, all make-believe and repeatable."""

import builtins
import io
import os
import random
import re
import sys
import time

from . import budget

MAX_OUTPUT = 20_000
_YES_OR_NO = re.compile(r"\b(o|oui|y|yes)\W+(?:ou\W+)?(?:n|non|no)\b", re.IGNORECASE)
_NAME = re.compile(r"\b((pr[ée])?nom|pseudo|name)\b", re.IGNORECASE)
_NAMES = ("Alice", "Bob", "Camille", "Dominique", "Élie")

#: What the running code has relied on that is only simulated: "input", or a library's name.
simulated = set()
_printed = []
_room = 0
_prompts = None
_answers = 0
_now = 0.0
_seed = 0


class _Console(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, kept):
        self.kept = kept

    def write(self, text):
        global _room
        if self.kept and _room > 0:
            _printed.append(text[:_room])
            _room -= len(text)
        budget.spend(1 + len(text) // 20)
        return len(text)

    def reconfigure(self, **options):
        pass

    def close(self):
        pass


_OUT, _ERR = _Console(kept=True), _Console(kept=False)


def _input(prompt=""):
    """Answers yes, a name, or 1, 2, 3. While loading, a prompt that comes back ends its loop."""
    global _answers
    simulated.add("input")
    if _prompts is not None:
        caller = sys._getframe(1)
        place = (caller.f_code, caller.f_lasti, str(prompt))
        if place in _prompts or len(_prompts) > 20:
            budget.left = 0
        _prompts.add(place)
    budget.spend(10)
    question = _YES_OR_NO.search(str(prompt))
    if question:
        return question[1]
    _answers += 1
    if _NAME.search(str(prompt)):
        return _NAMES[(_answers - 1) % len(_NAMES)]
    return str((_answers - 1) % 7 + 1)


def _sleep(seconds):
    global _now
    _now += seconds
    budget.spend(1)


def _clock():
    _sleep(0.01)
    return _now


def _exit(code=None):
    raise SystemExit(code)


def _seed_or_repeat(self, a=None, version=2, *, seed=random.Random.seed):
    seed(self, _seed if a is None else a, version)


def install():
    builtins.input = _input
    builtins.exit = builtins.quit = os._exit = os.abort = _exit
    builtins.display = print
    builtins.help = builtins.breakpoint = os.startfile = lambda *args, **options: None
    os.system = lambda command: 0
    os.urandom = random._urandom = random.randbytes
    time.sleep = _sleep
    time.time = time.monotonic = time.perf_counter = time.process_time = _clock
    time.time_ns = time.monotonic_ns = time.perf_counter_ns = lambda: int(_clock() * 1e9)
    random.Random.seed = _seed_or_repeat
    random.seed = random._inst.seed
    # Nothing in a copy has any business with JavaScript.
    for name in [*sys.modules]:
        if name.partition(".")[0] in ("js", "pyodide_js"):
            del sys.modules[name]


def reset(seed, loading=False):
    global _room, _prompts, _answers, _now, _seed
    _printed.clear()
    simulated.clear()
    _room, _answers, _now, _seed = MAX_OUTPUT, 0, 0.0, seed
    _prompts = set() if loading else None
    sys.stdout, sys.stderr = _OUT, _ERR
    sys.setrecursionlimit(1000)
    random.seed(seed)


def forget_prompts():
    _prompts.clear()


def output():
    return "".join(_printed)
