"""Plays the examples of a docstring, as doctest would, but by value where they show one."""

import contextlib
import doctest
import functools
import io
import sys
import traceback
from ast import literal_eval
from types import CodeType
from typing import TYPE_CHECKING

from _runtime import budget

from .call import Call, lines_of
from .failures import of_example, promise_of
from .frozen import same
from .judge import Stop
from .plan import Step

if TYPE_CHECKING:
    from .run import Run

_NO_LITERAL = object()
_check_output = doctest.OutputChecker().check_output
_parse = doctest.DocTestParser().get_examples


def examples_of(docstring: str) -> list[doctest.Example]:
    """None, if doctest cannot read them."""
    if why_malformed(docstring):
        return []
    return [example for example in _parse(docstring) if not example.options.get(doctest.SKIP)]


def why_malformed(docstring: str) -> str | None:
    try:
        _parse(docstring)
    except ValueError as error:
        return str(error).rpartition(": ")[2]
    return None


def literal(text: str) -> object:
    try:
        return literal_eval(text.strip())
    except ValueError, SyntaxError, TypeError, MemoryError, RecursionError:
        return _NO_LITERAL


def is_literal(text: str) -> bool:
    return literal(text) is not _NO_LITERAL


@functools.lru_cache(maxsize=2000)
def _compiled(source: str) -> CodeType:
    return budget.watch(compile(source, "<doctest>", "single", dont_inherit=True))


def play_examples(run: "Run", step: Step) -> None:
    scope, examples = dict(run.namespace), examples_of(step["source"])
    for rank in range(len(examples)):
        _play(run, examples[: rank + 1], step["line"] + examples[rank].lineno, scope)


def _play(run: "Run", examples: list[doctest.Example], line: int, scope: dict) -> None:
    """Plays the last of these."""
    example, start = examples[-1], len(run.log)
    run.judge.example = lambda: promise_of(run, examples, line)
    values, printed, error = _evaluate(example, scope)
    calls = run.log[start:]
    for name in run.plan["shared"]:
        scope[name] = run.namespace.get(name)
    # What the pupil prints only counts where the teacher's version prints.
    for call in calls:
        if run.judge.reference and not _prints(run, call):
            printed = printed.replace(call.output, "", 1)
    if not _agrees(run, example, values, printed, error, calls):
        run.judge.verdict(line, lambda: of_example(run, example, printed, error, calls))
    elif example.want or calls:
        run.judge.verdict(line, None, is_weak=not example.want)


def _prints(run: "Run", call: Call) -> bool:
    return run.plan["habits"].get(call.name, {}).get("prints", False)


def _evaluate(example: doctest.Example, scope: dict) -> tuple[list, str, BaseException | None]:
    values, screen, error = [], io.StringIO(), None

    def display(value: object) -> None:
        if value is not None:
            values.append(value)
            scope["_"] = value
            screen.write(f"{value!r}\n")

    outer, sys.displayhook = sys.displayhook, display
    try:
        with contextlib.redirect_stdout(screen):
            exec(_compiled(example.source), scope)
    except Stop, budget.Spent, MemoryError:
        raise
    except BaseException as caught:
        error = caught
    finally:
        sys.displayhook = outer
    return values, screen.getvalue(), error


def _agrees(
    run: "Run",
    example: doctest.Example,
    values: list,
    printed: str,
    error: BaseException | None,
    calls: list[Call],
) -> bool:
    flags = run.plan["doctestFlags"]
    for flag, is_on in example.options.items():
        flags = flags | flag if is_on else flags & ~flag
    if error or example.exc_msg:
        if not (error and example.exc_msg):
            return False
        got = traceback.format_exception_only(error)[-1]
        # A class is named with its module when the file is imported, and without when it is run.
        wanted, got = (_without_module(text) for text in (example.exc_msg, got))
        if flags & doctest.IGNORE_EXCEPTION_DETAIL:
            wanted, got = (text.partition(":")[0] for text in (wanted, got))
        return _same_text(wanted, got, flags)
    if _same_text(example.want, printed, flags):
        return True
    wanted = literal(example.want)
    if wanted is _NO_LITERAL or any(_prints(run, call) for call in calls) and not values:
        return False
    got = values[0] if len(values) == 1 else literal(printed)
    return got is not _NO_LITERAL and same(run.freeze(wanted), run.freeze(got))


def _without_module(text: str) -> str:
    kind, colon, message = text.partition(":")
    return kind.rpartition(".")[2] + colon + message


def _same_text(wanted: str, got: str, flags: int) -> bool:
    wanted = wanted.replace(doctest.BLANKLINE_MARKER, "")
    wanted, got = ("".join(f"{line}\n" for line in lines_of(text)) for text in (wanted, got))
    return _check_output(wanted, got, flags)
