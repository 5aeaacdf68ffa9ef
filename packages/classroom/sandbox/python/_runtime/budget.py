"""A count of steps, which unlike a clock gives the same verdict on every machine.

A step is a turn of a loop or a call of a function, in the pupil's code. Python itself ticks at
each, and at others: in the library, in our code, after a builtin. The host counts those ticks
(guest/ticks.ts), and one in so many is looked at here, and stands for them all.
"""

import ast
import signal
from array import array
from opcode import opmap
from types import CodeType, FrameType

from . import growth
from .audit import code_of

#: As in guest/ticks.ts.
_SIGNAL, _TICKS_A_POLL = 63, 50
_JUMP, _START, _WIDE = opmap["JUMP_BACKWARD"], opmap["RESUME"], opmap["EXTENDED_ARG"]
#: `id` would do, but it is audited.
_identity = object.__hash__

left = 0
_watched: dict[int, CodeType] = {}
#: The next look waits for the ticks to the next poll, then for polls, which the host counts.
_clock, _polls = array("i", [0]), array("i", [0])
#: The ticks between two looks, those that the next one stands for, and the looks so far.
_period, _weight, _looks = 1019, 0, 0


class Spent(BaseException):
    pass


def start(steps: int) -> None:
    """Begins a count that owes nothing to the previous one."""
    global left, _period, _looks
    left, _looks = steps, 0
    # Primes, so that no short loop keeps in step with the looks.
    _period = 4091 if steps > 2e6 else 1019 if steps >= 40_000 else 239 if steps >= 5000 else 29
    growth.forget()
    _look_in(_period)


def spend(steps: int) -> None:
    global left
    left -= steps
    if left < 0:
        # Every further step raises again, so a bare `except:` cannot keep a loop alive.
        _look_in(1)
        raise Spent


def watch(code: CodeType, tree: ast.AST | None = None) -> CodeType:
    """Makes this code, and the functions in it, count their steps. Its tree weighs them."""
    if tree:
        growth.learn(code, tree)
    _watched[_identity(code)] = code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            watch(constant, tree)
    return code


def _look_in(ticks: int) -> None:
    """Nothing ticks from here to the end of a look, so the period is exact."""
    global _weight
    _weight = ticks
    _polls[0], _clock[0] = divmod(ticks - 1, _TICKS_A_POLL)


def _look(number: int, frame: FrameType) -> None:
    global left, _looks
    # The twin prime takes turns, for the loop that is just one period long.
    weight, ticks = _weight, _period + (_looks >> 5 & 2)
    _look_in(2**30)
    _looks += 1
    try:
        code = code_of(frame)
        stretch = _identity(code) in _watched and _stretch(code, frame.f_lasti)
        if stretch and left >= 0:
            left -= weight
            left -= weight * int(growth.cost(frame, *stretch))
        if left < 0 and _runs_watched_code(frame):
            ticks = 1
            if stretch:
                raise Spent
    except RecursionError:
        pass  # The last few calls of the limit are hers to use.
    finally:
        _look_in(ticks)


def _runs_watched_code(frame: FrameType | None) -> bool:
    while frame and _identity(code_of(frame)) not in _watched:
        frame = frame.f_back
    return frame is not None


def _stretch(code: CodeType, offset: int) -> tuple[int, int | None] | None:
    """The offsets of the code that a step here starts, or None if this tick is no step."""
    raw = code.co_code
    operation, argument = raw[offset], raw[offset + 1]
    if operation == _JUMP:
        argument += raw[offset - 1] << 8 if raw[offset - 2] == _WIDE else 0
        return offset + 4 - 2 * argument, offset
    return (0, None) if operation == _START and argument % 4 == 0 else None


def connect(clock: memoryview) -> int:
    """The host gives Python's own clock, and gets the address of the polls to count down."""
    global _clock
    _clock = clock.cast("i")
    signal.signal(_SIGNAL, _look)
    _look_in(_period)
    return _polls.buffer_info()[0]
