"""Asks a pupil's function for one move, and reads its answer as she meant it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import CO_VARARGS, unwrap
from numbers import Real
from types import CodeType

from _runtime import budget, keyboard
from _runtime.calls import attempt
from _runtime.dummies import Dummy
from _runtime.program import Program
from _runtime.values import show

type Json = dict[str, object]

_TOOL = 4
_RETURN = sys.monitoring.events.PY_RETURN
sys.monitoring.use_tool_id(_TOOL, "arena")


class ByPlayer(dict):
    """JSON made its keys "1" and "2", which `vue["scores"][vue["turn"]]` looks up as numbers."""

    def __missing__(self, key: object) -> object:
        if isinstance(key, int) and str(key) in self:
            return self[str(key)]
        raise KeyError(key)


def move(program: Program, question: Json) -> Json:
    """The index of the answer that the function gives, or the `Fault` of explain.ts."""
    definition = program.chosen[question["name"]]
    function, answers = definition.function, question["answers"]
    code = getattr(unwrap(function), "__code__", None)
    arguments = _fitted(code, question["parameters"], [*map(_natural, question["args"])])
    returned, asked = {"file": definition.file.path, "line": definition.line}, {}
    with attempt(program, question["steps"], question["seed"], keep_state=True) as outcome:
        if function is None:
            raise NameError(f"name {definition.name!r} is not defined")
        with _noting_return(code, returned), _no_keyboard(asked):
            result = function(*arguments)
        index, shown = _index_of(result, answers), show(result)
    if asked:
        fault = {"kind": "input", **asked}
    elif "error" in outcome:
        fault = returned | outcome["error"]
    elif index is None:
        fault = {"kind": "illegal", "message": shown, **returned}
    else:
        return {"index": index}
    absent = [name for name in outcome.get("simulated", ()) if name in program.absent]
    return {"fault": fault | {"absent": absent}}


def _natural(value: object) -> object:
    if type(value) is list:
        return [item if type(item) is int else _natural(item) for item in value]
    if type(value) is dict:
        kind = ByPlayer if value.keys() == {"1", "2"} else dict
        return kind((key, _natural(item)) for key, item in value.items())
    return value


def _fitted(code: CodeType | None, parameters: list[str], arguments: list) -> list:
    """In her order if she uses the handout's names, and no more than she takes."""
    if code is None or code.co_flags & CO_VARARGS:
        return arguments
    hers = code.co_varnames[: min(code.co_argcount, len(parameters))]
    if set(hers) <= set(parameters):
        return [arguments[parameters.index(name)] for name in hers]
    return arguments[: len(hers)]


@contextmanager
def _noting_return(code: CodeType | None, place: Json) -> Iterator[None]:
    def note(code: CodeType, offset: int, value: object) -> None:
        place.update(file=code.co_filename, line=sys._getframe(1).f_lineno)

    if code:
        sys.monitoring.set_local_events(_TOOL, code, _RETURN)
    sys.monitoring.register_callback(_TOOL, _RETURN, note)
    try:
        yield
    finally:
        sys.monitoring.register_callback(_TOOL, _RETURN, None)


@contextmanager
def _no_keyboard(place: Json) -> Iterator[None]:
    """A pause goes by. A real question ends the move, whatever `except` surrounds it."""

    def typist(prompt: str) -> str:
        caller = sys._getframe(3)
        file, line = caller.f_code.co_filename, caller.f_lineno
        if (file, line) not in keyboard.pauses:
            place.update(file=file, line=line)
            budget.spend(budget.left + 1)
        return ""

    keyboard.typist = typist
    try:
        yield
    finally:
        keyboard.typist = None


def _index_of(result: object, answers: list) -> int | None:
    """The same value, else the same once written out: "3" for 3, "g" for "G"."""
    for spell in (repr, _loosely):
        wanted = _spelt(result, spell)
        for index, answer in enumerate(answers):
            if _spelt(answer, spell) == wanted:
                return index
    return None


def _loosely(value: object) -> str:
    return str(value).strip().casefold()


def _spelt(value: object, spell: Callable[[object], str]) -> object:
    """A tuple is a list, and any whole number an int. True is no column, nor is a dummy."""
    if isinstance(value, (list, tuple)):
        return [_spelt(item, spell) for item in value]
    if isinstance(value, dict):
        return {str(key): _spelt(item, spell) for key, item in value.items()}
    if not isinstance(value, (bool, Dummy)):
        if hasattr(type(value), "__index__"):
            value = value.__index__()
        elif isinstance(value, Real) and value % 1 == 0:
            value = int(value)
    return spell(value)
