"""Makes the imitated machine a real one, for someone who sits at it. The other side is shell.ts.

Text and drawings leave as they are made, `input()` waits, and the clock and chance are true.
"""

import builtins
import inspect
import json
import math
import os
import posix
import random
import subprocess
import time
from collections.abc import Callable

from . import chance, console, pen, screen, sheet, world

#: So that a program that prints without end leaves the page time to answer.
_MESSAGES_A_SECOND, _CHARACTERS_A_SECOND = 10_000, 1_000_000
_MAX_TEXT, _MAX_DRAWING = 100_000, 5_000_000
_FRAME_SECONDS = 0.04
#: What a turtle at speed 1 takes for one move, and one at speed 0.
_SLOWEST_MOVE, _FASTEST_MOVE = 0.06, 0.001
_CLEAR = "\033c"
_EVENTS = "onkey onkeypress onkeyrelease onclick onscreenclick ondrag onrelease ontimer".split()

#: As they are before world.py imitates them.
_TIME, _urandom, _seed = dict(vars(time)), os.urandom, random.Random.seed
_now, _wait, _count, _move = time.monotonic, time.sleep, sheet.count, pen.RawTurtle._move
_write, _read = os.write, os.read

#: While a program is only being loaded, nothing shows and nothing waits.
_is_live = False
_device = -1
_unsent: list[str] = []
_next_message = _next_frame = 0.0
_last_drawing = '{"shapes": [], "background": "white"}'
#: How many times something has been shown.
shown = 0


class Unavailable(BaseException):
    """What a browser cannot give the program. Its argument is a `Need` of shell.ts."""


def _send(line: str) -> None:
    global _next_message, shown
    now = _now()
    cost = 1 / _MESSAGES_A_SECOND + len(line) / _CHARACTERS_A_SECOND
    _next_message = max(_next_message, now) + (cost if line.startswith('{"text"') else 0)
    shown += 1
    _write(_device, line.encode())
    if _next_message > now + _FRAME_SECONDS:
        _wait(_next_message - now)


def say(**message: object) -> None:
    _flush()
    _send(json.dumps(message))


def _flush(stream: console.Stream | None = None) -> None:
    if text := "".join(_unsent):
        _unsent.clear()
        _send(json.dumps({"text": text[-_MAX_TEXT:]}))


def _print(stream: console.Stream, text: str, /) -> int:
    if not isinstance(text, str):
        raise TypeError(f"write() argument must be str, not {type(text).__name__}")
    if _is_live:
        _unsent.append(text)
        if "\n" in text or "\r" in text or len(_unsent) > 200:
            _flush()
    return len(text)


def _draw() -> None:
    """The larger the drawing, the less often it is sent."""
    global _next_frame, _last_drawing
    start = _now()
    drawing = json.dumps({"shapes": sheet.shapes(), "background": sheet.settings["bgcolor"]})
    if len(drawing) > _MAX_DRAWING:
        sheet.layers.clear()
        raise Unavailable({"kind": "room"})
    if drawing != _last_drawing:
        _last_drawing = drawing
        _send(f'{{"drawing": {drawing}}}')
    _next_frame = _now() + max(_FRAME_SECONDS, 5 * (_now() - start))


def show_all() -> None:
    _flush()
    _draw()


def _count_and_draw() -> int:
    if _is_live and _now() > _next_frame:
        _draw()
    return _count()


def _move_slowly(turtle: pen.RawTurtle, to: object) -> None:
    if _is_live and sheet.settings["tracer"] == 1:
        _wait(_SLOWEST_MOVE / turtle.speed() if turtle.speed() else _FASTEST_MOVE)
    _move(turtle, to)


def _sleep(seconds: float) -> None:
    if _is_live:
        _flush()
        if seconds > _FRAME_SECONDS or _now() > _next_frame:
            _draw()
        _wait(seconds)


def ask(prompt: str, written: dict[str, str | None]) -> str:
    """The files go with the question, since the program may be stopped there."""
    _unsent.append(prompt)
    show_all()
    say(asks=True, written=written)
    posix._emscripten_debugger()  # See guest/terminal.ts.
    typed = b"".join(iter(lambda: _read(_device, 2**16), b"")).decode()
    if not typed:
        raise Unavailable({"kind": "browser"})
    return typed.removesuffix("\n")


def _clearing(run: Callable[..., object]) -> Callable[..., object]:
    def command(args: object, *more: object, **options: object) -> object:
        if any(word in str(args) for word in ("cls", "clear")):
            console.OUT.write(_CLEAR)
        return run(args, *more, **options)

    return command


def _help(thing: object) -> None:
    print(inspect.getdoc(thing) or repr(thing))


def _listen(*args: object, **options: object) -> None:
    if _is_live:
        raise Unavailable({"kind": "events"})


def install() -> None:
    """Before the program is loaded, since it may keep what it imports."""
    global _device
    _device = os.open("/dev/terminal", os.O_RDWR)
    console.Stream.write, console.Stream.flush = _print, _flush
    vars(time).update(_TIME)
    world.replace(builtins, help=_help)
    world.replace(time, sleep=_sleep)
    world.replace(os, system=_clearing(os.system))
    world.replace(subprocess, call=_clearing(subprocess.call), run=_clearing(subprocess.run))
    chance.begin()
    os.urandom = random._urandom = _urandom
    random.Random.seed = _seed
    random.seed = random._inst.seed
    sheet.count, pen.RawTurtle._move = _count_and_draw, _move_slowly
    for kind in (screen.TurtleScreen, pen.RawTurtle):
        for name in set(_EVENTS) & vars(kind).keys():
            setattr(kind, name, _listen)


def go_live() -> None:
    global _is_live
    _is_live, sheet.MAX_POINTS = True, math.inf
    random.seed()
