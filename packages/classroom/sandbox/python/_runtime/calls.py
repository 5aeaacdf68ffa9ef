"""Runs one call, or one piece of Python, against a loaded program."""

import ast
import functools
import gc
import traceback
from types import CodeType, FunctionType, ModuleType

from . import budget, older, sheet, world
from .program import Program
from .stand_ins import fitted
from .values import encode, show, tidy

type Request = dict[str, object]
type Outcome = dict[str, object]

_ABSENT = object()


@functools.lru_cache(maxsize=256)
def _compiled(source: str) -> tuple[CodeType, CodeType | None]:
    """The code of `source`, and apart from it the code of its last expression, if any."""
    tree = ast.parse(source)
    last = None
    if tree.body and isinstance(tree.body[-1], ast.Expr):
        last = budget.watch(compile(ast.Expression(tree.body.pop().value), "<test>", "eval"))
    return budget.watch(compile(tree, "<test>", "exec"), tree), last


def _evaluate(source, namespace):
    body, last = _compiled(source)
    exec(body, namespace)
    return last and eval(last, namespace)


def _prepare(origin: str, source: str, namespace: dict[str, object]) -> None:
    """Runs the caller's own Python, whose errors are not the pupil's."""
    try:
        _evaluate(source, namespace)
    except BaseException as error:
        error.origin = origin
        raise


def _inject(program, request, scratch, undo):
    """Gives every file the helpers and what `setup` binds, under the pupil's spelling too."""
    _prepare("setup", request.get("setup", ""), scratch)
    given = dict(scratch)
    if helpers := request.get("helpers"):
        private = dict(scratch)
        _prepare("helpers", helpers["source"], private)
        spelt = {wanted for wanted, found in program.chosen.items() if found.name in scratch}
        for name in set(helpers["names"]) - spelt - given.keys():
            hers = getattr(program.chosen.get(name), "function", None)
            given[name] = fitted(name, private[name], hers)
    for name, value in given.items():
        if name.startswith("_"):
            continue
        chosen = program.chosen.get(name) if isinstance(value, FunctionType) else None
        for namespace in map(vars, program.modules.values()):
            aliases = {name}
            if chosen:
                aliases.add(chosen.name)
                if chosen.function is not None:
                    aliases |= {key for key, old in namespace.items() if old is chosen.function}
            for alias in aliases:
                if isinstance(namespace.get(alias), ModuleType) and callable(value):
                    continue  # `import toit` names a file, and `toit.toit` is replaced in it.
                undo.append((namespace, alias, namespace.get(alias, _ABSENT)))
                namespace[alias] = value


def _perform(program, request, fresh_arguments, outcome, undo):
    definition = program.chosen.get(request["name"])
    if definition is None or definition.function is None:
        raise NameError(f"name {request['name']!r} is not defined")
    scratch = {}
    if "setup" in request or "helpers" in request:
        _inject(program, request, scratch, undo)
    if "source" in request:
        result = _evaluate(request["source"], program.namespace(definition.file))
    else:
        arguments = request["args"]
        try:
            result = definition.function(*arguments)
        finally:
            if arguments != fresh_arguments:
                outcome["args"] = [encode(argument) for argument in arguments]
    outcome["result"] = encode(result)
    outcome["repr"] = show(result)
    outcome["output"] = world.output()
    if request.get("inspect"):
        scratch |= {"resultat": result, "fonction": definition.function}
        try:
            outcome["inspected"] = encode(_evaluate(request["inspect"], scratch))
        except Exception:
            pass


class attempt:
    """Runs a `with` block from a fresh start, under a budget of its own. What the block raises,
    prints and draws goes into the outcome. A generator would do, but costs as much as a call."""

    def __init__(
        self, program: Program, steps: int, seed: int = 0, keep_state: bool = False
    ) -> None:
        self._program, self._outcome, self._outer = program, {}, budget.left
        budget.start(steps)
        if not keep_state and program.is_dirty:
            program.state.restore()
        world.reset(seed)
        sheet.restart(keep_state)

    def __enter__(self) -> Outcome:
        return self._outcome

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        program, outcome = self._program, self._outcome
        if error is None and budget.left < 0:
            error = budget.Spent()  # The pupil's `except:` swallowed the alarm.
        if error is not None:
            outcome["error"] = describe(error, program)
            if gone := older.removed(error):
                world.simulated.add(gone)
            traceback.clear_frames(error.__traceback__)  # They may hold all the memory there is.
        program.is_dirty = program.state.changes()
        if program.is_dirty:
            outcome["changedState"] = True
        if world.simulated:
            outcome["simulated"] = sorted(world.simulated)
        if sheet.layers and budget.left >= 0 and (shapes := sheet.shapes()):
            outcome["drawing"] = {"shapes": shapes, "background": sheet.settings["bgcolor"]}
        if "output" not in outcome:
            outcome["output"] = world.output()
        if error is not None and outcome["error"]["kind"] == "memory":
            program.state.restore()
            gc.collect()
        budget.left = self._outer
        return True


def call(program: Program, request: Request, fresh_arguments: list | None = None) -> Outcome:
    """Makes the `Call` of call.ts. `fresh_arguments` is an untouched copy of its arguments."""
    seed, keep_state, undo = request.get("seed", 0), request.get("keepState", False), []
    with attempt(program, request["steps"], seed, keep_state) as outcome:
        try:
            _perform(program, request, fresh_arguments, outcome, undo)
        finally:
            for namespace, name, value in reversed(undo):
                if value is _ABSENT:
                    namespace.pop(name, None)
                else:
                    namespace[name] = value
    return outcome


def describe(error: BaseException, program: Program) -> dict[str, object]:
    """The `CallError` of call.ts."""
    paths = {file.path for file in program.files}
    description = {"kind": "exception", "type": type(error).__name__, "message": ""}
    description |= {key: vars(error)[key] for key in ("origin", "helper") if key in vars(error)}
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename in paths and trace.tb_lineno:
            description |= {"file": trace.tb_frame.f_code.co_filename, "line": trace.tb_lineno}
        trace = trace.tb_next
    if budget.left < 0:
        return description | {"kind": "timeout", "type": "Timeout"}
    # When `s += s` runs out of memory, Python blames the next call, with a SystemError.
    if isinstance(error.__cause__ if type(error) is SystemError else error, MemoryError):
        return description | {"kind": "memory"}
    if isinstance(error, SyntaxError) and error.filename in paths:
        place = {"file": error.filename, "line": error.lineno}
        return description | place | {"kind": "syntax", "message": tidy(str(error.msg), 200)}
    if isinstance(error, RecursionError):
        return description
    try:
        return description | {"message": tidy(str(error), 200)}
    except BaseException:
        return description
