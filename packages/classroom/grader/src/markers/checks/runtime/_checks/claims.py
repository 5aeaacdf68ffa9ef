"""Describes a failed `assert`: the side that comes from the pupil is what was got."""

import ast
import sys
from dataclasses import dataclass, field
from types import FrameType, ModuleType
from typing import TYPE_CHECKING

from .call import Call
from .failures import of_call, of_refusal, rank_of
from .frozen import kind_of, owned
from .names import reads_of
from .plan import Failure
from .script import Script

if TYPE_CHECKING:
    from .run import Run

#: How each comparison reads from its left side, and from its right.
_SIGNS = {
    ast.Eq: ("==", "=="),
    ast.NotEq: ("!=", "!="),
    ast.Is: ("is", "is"),
    ast.IsNot: ("is not", "is not"),
    ast.Lt: ("<", ">"),
    ast.LtE: ("<=", ">="),
    ast.Gt: (">", "<"),
    ast.GtE: (">=", "<="),
    ast.In: ("in", None),
    ast.NotIn: ("not in", None),
}
_UNKNOWN = object()


@dataclass
class Claim:
    """One term of an `assert`, as it is being evaluated."""

    source: str
    line: int
    frame: FrameType
    #: How many calls had been made before it.
    start: int
    #: Whether a side holds an object that equals everything.
    is_forged: bool
    #: Each side's value, and how many calls had been made by then.
    sides: list[tuple[object, int]] = field(default_factory=list)
    #: Whether its `==` stands for `assertAlmostEqual`.
    is_near: bool = False


def of_assert(run: "Run", claim: Claim, error: BaseException | None) -> Failure:
    last = run.log[-1] if run.log else None
    if last and error and last.error is error:
        failure = of_call(run, last, "error")
    else:
        failure = of_refusal(run, last)
        if error:
            failure |= {"flaw": "unusable", "cause": run.describe(error)}
    failure |= {"line": claim.line, "condition": claim.source}
    if last is None:
        return failure
    test = ast.parse(claim.source, mode="eval").body
    subject, value, sign, other = _split(run, claim, test, last)
    script = Script(run)
    is_direct = _is_call(subject, value, last)
    if is_direct:
        script.recall(last.before, rank_of(run, last))
        text = script.call(last)
    elif _bind(script, claim, subject, last):
        text = ast.unparse(subject)
    else:
        text = None
    wanted = script.value(run.freeze(other))
    if sign is None:
        is_denied = subject is not test
        test_line = f"assert {'not ' * is_denied}{text}"
        shown = {"expected": str(not is_denied)} if is_direct else {}
    else:
        test_line = f"assert {text} {sign} {wanted}"
        shown = {"expected": wanted if sign in ("==", "is") else f"{sign} {wanted}"}
        if text and not is_direct and value is not _UNKNOWN:
            shown |= {"call": script.shown(text), "got": script.value(run.freeze(value))}
        elif not is_direct:
            shown = {}
    tests = [script.test(test_line)] if text else []
    return failure | shown | {"tests": tests + failure["tests"]}


def _split(
    run: "Run", claim: Claim, test: ast.expr, last: Call
) -> tuple[ast.expr, object, str | None, object]:
    """The pupil's side and its value, then the sign and the other side's value, if there is one."""
    values = [value for value, _ in claim.sides] + [_UNKNOWN, _UNKNOWN]
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        return test.operand, values[0], None, None
    if not isinstance(test, ast.Compare) or len(test.ops) > 1:
        return test, values[0], None, None
    nodes = [test.left, test.comparators[0]]
    counts = [claim.start, *(count for _, count in claim.sides), len(run.log), len(run.log)]
    calling = [side for side in (0, 1) if counts[side + 1] > counts[side]]
    named = [s for s in (0, 1) if isinstance(nodes[s], ast.Name) and _is_live(values[s], last)]
    side = (calling or named or [int(not reads_of(nodes[0]))])[0]
    other, sign = values[1 - side], _SIGNS[type(test.ops[0])][side]
    if other is _UNKNOWN and not any(isinstance(n, ast.Call) for n in ast.walk(nodes[1 - side])):
        try:
            other = eval(ast.unparse(nodes[1 - side]), claim.frame.f_globals, claim.frame.f_locals)
        except Exception:
            pass
    if len(calling) > 1 or sign is None or other is _UNKNOWN or any(owned(run.freeze(other))):
        return test, _UNKNOWN, None, None
    return nodes[side], values[side], sign, other


def _is_live(value: object, last: Call) -> bool:
    return value is last.value or any(value is argument for argument in last.args)


def _is_call(node: ast.expr, value: object, last: Call) -> bool:
    """Whether the expression is nothing but the last call, or a variable that holds its result."""
    if isinstance(node, ast.Name):
        return value is last.value
    named = node.func if isinstance(node, ast.Call) else node
    name = getattr(named, "id", None) or getattr(named, "attr", None)
    return name == last.name.rpartition(".")[2].strip("_") and (last.error or value is last.value)


def _bind(script: Script, claim: Claim, subject: ast.expr, last: Call) -> bool:
    """Writes what gives the variables of the subject their values. False if that cannot be done,
    or would show a function that the pupil has not been given."""
    run = script.run
    inner = run.log[claim.start :]
    known = {*run.plan["parts"], *run.plan["classes"], *run.plan["given"]}
    scope = claim.frame.f_globals | dict(claim.frame.f_locals)
    imports, values, result, arguments = [], {}, None, {}
    for name in sorted(reads_of(subject) & scope.keys() - known):
        value = scope[name]
        home = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", "")
        if isinstance(value, ModuleType) or callable(value):
            if home not in sys.stdlib_module_names:
                return False
            imports.append(f"import {home}" if home == name else f"from {home} import {name}")
            continue
        values[name] = run.freeze(value)
        for call in reversed(inner or [last]):
            for rank, argument in enumerate(call.args):
                if argument is value and type(values[name]) in (list, tuple):
                    values[name], arguments[rank] = call.before[rank], name
        if not inner and value is last.value is not None and name not in arguments.values():
            result = name
    is_replayed = not inner and (result or arguments)
    if not (inner or is_replayed or any(owned([*values.values()]))):
        return False
    script.lines += imports
    script.names = {value[2]: name for name, value in values.items() if kind_of(value) == "own"}
    if is_replayed:
        script.recall([*values.values(), last.before], rank_of(run, last))
    else:
        script.recall([*values.values()], claim.start)
    for name, value in values.items():
        if name not in (result, script.value(value)):
            script.lines.append(f"{name} = {script.value(value)}")
    if is_replayed:
        script.lines.append((f"{result} = " if result else "") + script.call(last, arguments))
    return True
