"""Describes a failure: the calls that lead to it, what was expected, what came, a test to paste."""

import ast
import doctest
import inspect
import os
from typing import TYPE_CHECKING

from _runtime import journal
from _runtime.values import tidy

from .call import Call, lines_of, text_of, wrong_file
from .frozen import kind_of, same
from .imitated_pytest import Failed
from .names import binds_of, reads_of
from .plan import PROGRAM, Failure
from .script import Script
from .syntax import statements

if TYPE_CHECKING:
    from .run import Run

_MUTABLE = ("dict", "set", "object")


def _failure(run: "Run", flaw: str, call: Call | None, /, **details: object) -> Failure:
    failure = {"flaw": flaw, "call": "", "expected": "", "got": "", "tests": []}
    failure["line"] = _line(run)
    if call:
        failure["output"] = call.output
    return failure | details


def _line(run: "Run") -> int:
    frame = inspect.currentframe()
    while frame and frame.f_globals is not run.namespace:
        frame = frame.f_back
    return frame.f_lineno if frame else run.step["line"]


def _script(run: "Run", call: Call) -> Script:
    script = Script(run)
    script.recall(call.before, rank_of(run, call))
    return script


def rank_of(run: "Run", call: Call) -> int:
    return next(rank for rank in reversed(range(len(run.log))) if run.log[rank] is call)


def _raising(statement: str, kinds: str) -> list[str]:
    caught = f"({kinds})" if "," in kinds else kinds
    tried = ["try:", f"    {statement}", f"except {caught}:", "    erreur = True"]
    return ["erreur = False", *tried, "assert erreur"]


def _printing(statement: str, text: str) -> list[str]:
    shown = "[ligne.rstrip() for ligne in ecran.getvalue().rstrip().splitlines()]"
    opening = "with redirect_stdout(io.StringIO()) as ecran:"
    return [opening, f"    {statement}", f"assert {shown} == {lines_of(text)!r}"]


def of_call(run: "Run", call: Call, flaw: str, model: dict | None = None) -> Failure:
    """A call that stops on an error, or that does not do what the teacher's version does."""
    script = _script(run, call)
    text = script.call(call)
    details = {"call": script.shown(text), "got": script.value(call.result)}
    test = [text]
    if call.error and flaw != "arguments":
        details["error"] = call.described
    if call.name == PROGRAM and flaw == "result":
        details, flaw = details | {"expected": model["result"], "got": call.result}, "output"
    elif flaw == "raises":
        details["expected"], test = model["raised"], _raising(text, model["raised"])
    elif flaw == "output":
        wanted, got = ("\n".join(lines_of(output)) for output in (model["output"], call.output))
        details |= {"expected": wanted, "got": got, "output": "", "isReturned": bool(call.result)}
        test = _printing(text, wanted)
    elif flaw == "file":
        path = wrong_file(model)
        wanted, got = (
            text_of(content or b"") for content in (model["files"][path], journal.read(path))
        )
        details |= {"expected": tidy(wanted), "got": tidy(got), "file": os.path.basename(path)}
        test = None
    elif flaw == "picture":
        details["shapes"], test = call.shapes, None
    elif flaw == "shared":
        name = next(n for n, value in model["shared"].items() if not same(value, call.shared[n]))
        wanted, got = (script.value(values[name]) for values in (model["shared"], call.shared))
        details |= {"expected": f"{name} = {wanted}", "got": f"{name} = {got}"}
        test = [text, script.equality(name, model["shared"][name])]
    elif flaw == "arguments":
        rank = [*map(same, model["after"], call.after, strict=True)].index(False)
        name = parameter_of(run, call, rank)
        wanted, got = (script.value(values[rank]) for values in (model["after"], call.after))
        details |= {"expected": f"{name} = {wanted}", "got": f"{name} = {got}"}
        details["isDestroyed"] = same(model["after"], model["before"])
        test = [f"{name} = {script.value(call.before[rank])}", script.call(call, {rank: name})]
        if call.error:
            test[1:] = ["try:", f"    {test[1]}", "except Exception:", "    pass"]
        test.append(script.equality(name, model["after"][rank]))
    elif model and model["result"] is not None or flaw == "result":
        details["expected"] = script.value(model["result"])
        is_own = kind_of(model["result"]) == "own"
        test = [
            script.equality(text, None, "!=") if is_own else script.equality(text, model["result"])
        ]
    return _failure(run, flaw, call, **details, tests=[script.test(*test)] if test else [])


def parameter_of(run: "Run", call: Call, rank: int) -> str:
    names = run.plan["habits"].get(call.name, {}).get("parameters", [])
    count = len(call.args) - len(call.keywords)
    return dict(enumerate([*names[:count], *call.keywords])).get(rank, "argument")


def of_error(run: "Run", error: BaseException, described: dict) -> Failure:
    """A step that stops short: in a call, or in the check, on what a call gave it."""
    call = run.log[-1] if run.log else None
    line = (described["lines"] or [run.step["line"]])[-1]
    if call is None:
        return _failure(run, "error", None, error=described, line=line)
    if call.error is error:
        return of_call(run, call, "error") | {"line": line}
    if isinstance(error, (AssertionError, Failed)):
        return of_refusal(run, call) | {"line": line, "message": described["message"]}
    return of_refusal(run, call) | {"flaw": "unusable", "cause": described, "line": line}


def of_refusal(run: "Run", call: Call | None) -> Failure:
    """A check may accept many answers, but never the one that it has just refused."""
    if call is None:
        return _failure(run, "assert", None)
    script = _script(run, call)
    text = script.call(call)
    changed = [
        rank for rank, old in enumerate(call.before[: len(call.after)]) if old != call.after[rank]
    ]
    got, test = script.value(call.result), [script.equality(text, call.result, "!=")]
    if call.name == PROGRAM:
        got = call.result or ""
    is_procedure = not run.plan["habits"].get(call.name, {}).get("returns", True)
    mutable = [r for r, v in enumerate(call.before) if type(v) is list or kind_of(v) in _MUTABLE]
    if is_procedure and not call.error and (ranks := changed or mutable):
        name, after = parameter_of(run, call, ranks[0]), call.after[ranks[0]]
        got = f"{name} = {script.value(after)}"
        test = [f"{name} = {script.value(call.before[ranks[0]])}"]
        test += [script.call(call, {ranks[0]: name}), script.equality(name, after, "!=")]
    return _failure(
        run, "assert", call, call=script.shown(text), got=got, tests=[script.test(*test)]
    )


def of_raises(run: "Run", wanted: str, error: BaseException | None) -> Failure:
    call = run.log[-1] if run.log else None
    if call is None:
        return _failure(run, "raises", None, expected=wanted)
    failure = of_call(run, call, "raises", {"raised": wanted.partition(":")[0]})
    return failure | {"expected": wanted} | ({"error": run.describe(error)} if error else {})


def promise_of(run: "Run", examples: list[doctest.Example], line: int) -> dict[str, object]:
    """What the last of these examples calls and expects."""
    *earlier, example = examples
    source, script = example.source.strip(), Script(run)
    names = _names(source)
    # Only the earlier examples that concern its variables.
    for other in reversed([e for e in earlier if not e.exc_msg]):
        mentioned = {n for n in _names(other.source) if _is_variable(run, n)}
        if mentioned & names:
            names |= mentioned
            script.lines.insert(0, other.source.strip())
    wanted = "\n".join(lines_of((example.exc_msg or example.want).replace("<BLANKLINE>", "")))
    if example.exc_msg:
        tests = [_raising(source, wanted.partition(":")[0])]
    elif wanted:
        tests = [[f"assert {source} == {wanted}"], [f"assert repr({source}) == {wanted!r}"]]
        tests.append(_printing(source, wanted))
    else:
        tests = [[f"assert {source} is None"], [source]]
    tests = [script.test(*test) for test in tests]
    return {
        "call": script.shown(source),
        "expected": wanted or "None",
        "line": line,
        "tests": tests,
    }


def of_example(
    run: "Run",
    example: doctest.Example,
    printed: str,
    error: BaseException | None,
    calls: list[Call],
) -> Failure:
    is_printed = any(run.plan["habits"].get(call.name, {}).get("prints") for call in calls)
    flaw = (
        "raises" if example.exc_msg else "error" if error else "output" if is_printed else "result"
    )
    got = "\n".join(lines_of(tidy(printed, 20_000))) or ("" if flaw == "output" else "None")
    cause = {"error": run.describe(error)} if error else {}
    if flaw == "error" and calls and not any(call.error for call in calls):
        # The example itself raised, on what it was given.
        flaw, cause = "unusable", {"cause": cause["error"]}
        got = Script(run).value(calls[-1].result)
    return _failure(run, flaw, calls[-1] if calls else None, got=got, **cause) | run.judge.example()


def _names(source: str) -> set[str]:
    tree = ast.Module(statements(source), [])
    return reads_of(tree) | binds_of(tree)


def _is_variable(run: "Run", name: str) -> bool:
    return name not in run.builtins and not callable(run.namespace.get(name))
