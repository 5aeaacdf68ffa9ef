"""A count of steps, which unlike a clock gives the same verdict on every machine.

A step is a jump or a function call in the pupil's code. Once none is left, every further step
raises again, so a bare `except:` cannot keep a loop alive.
"""

import ast
import sys
from types import CodeType

from . import growth

#: One step in so many is weighed, for all of them. A prime, so that no loop keeps in step with it.
_SAMPLE = 503
_TOOL = 3
_EVENTS = sys.monitoring.events
_set_local_events = sys.monitoring.set_local_events

left = 0


class Spent(BaseException):
    pass


def _start(code: CodeType, offset: int) -> None:
    global left
    left -= 1
    if left < 0:
        raise Spent
    if not left % _SAMPLE:
        spend(_SAMPLE * int(growth.cost(sys._getframe(1))))


def _jump(code: CodeType, offset: int, target: int) -> None:
    global left
    left -= 1
    if left < 0:
        raise Spent
    if not left % _SAMPLE:
        spend(_SAMPLE * int(growth.cost(sys._getframe(1), target, offset)))


def spend(steps: int) -> None:
    global left
    left -= steps
    if left < 0:
        raise Spent


def watch(code: CodeType, tree: ast.AST | None = None) -> CodeType:
    """Makes this code, and the functions in it, count their steps. Its tree weighs them."""
    if tree:
        growth.learn(code, tree)
    _set_local_events(_TOOL, code, _EVENTS.JUMP | _EVENTS.PY_START)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            watch(constant, tree)
    return code


sys.monitoring.use_tool_id(_TOOL, "nsi")
sys.monitoring.register_callback(_TOOL, _EVENTS.JUMP, _jump)
sys.monitoring.register_callback(_TOOL, _EVENTS.PY_START, _start)
