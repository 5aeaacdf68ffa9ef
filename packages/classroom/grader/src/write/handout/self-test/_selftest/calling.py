"""The pupil's functions, and how to call one without leaving a trace."""

import ast
import contextlib
import marshal
import sys
from copy import deepcopy
from types import CodeType, FunctionType, ModuleType, SimpleNamespace
from typing import Iterator, Sequence

from _runtime import budget, sheet, world
from _runtime.state import State

from .borrowing import replaced

MAX_VALUES = 5000


def _codes_of(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes_of(constant)


def _duplicate(value: object) -> object:
    """Plain values, which are nearly all, take a way that is ten times quicker."""
    try:
        return marshal.loads(marshal.dumps(value, 2))
    except ValueError:
        return deepcopy(value)


def evaluate(source: str, namespace: dict) -> object:
    """Runs Python, and returns its last expression."""
    if not source:
        return None
    tree = ast.parse(source)
    last = tree.body.pop().value if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "<test>", "exec"), namespace)
    return last and eval(compile(ast.Expression(last), "<test>", "eval"), namespace)


def _drawing() -> Iterator[SimpleNamespace]:
    """A shape for each fill and for each straight stroke. A colour is a name or three numbers."""
    for shape in sheet.shapes():
        colour, width = shape["colour"], max(shape.get("width", 0), 1)
        if colour[0] == "#" and len(colour) == 7:
            colour = tuple(bytes.fromhex(colour[1:]))
        points = [(round(x, 4), round(y, 4)) for x, y in shape.get("points", ())]
        if shape["type"] == "polygon":
            yield SimpleNamespace(kind="fill", points=points, colour=colour, width=0)
            continue
        for start, end in zip(points, points[1:]):
            if start != end:
                yield SimpleNamespace(kind="line", points=[start, end], colour=colour, width=width)


class _Module:
    """A notebook's variables, in the form that `State` takes."""

    def __init__(self, namespace: dict) -> None:
        self.__dict__ = namespace


class Copy:
    def __init__(
        self,
        functions: dict[str, FunctionType],
        written: set[str],
        namespaces: list[dict],
        is_in_memory: bool = False,
    ) -> None:
        self.functions, self.written, self.namespaces = functions, written, namespaces
        self.is_in_memory = is_in_memory
        #: Each syntax error as (path, line, message), and the functions that have one.
        self.errors, self.broken = [], []
        #: The first constant that each global variable is given.
        self.constants = {}
        #: The global variables whose value the loader may have got wrong.
        self.guessed = set()
        self.state = State([])
        self.is_dirty = False

    def is_written(self, name: str) -> bool:
        return name in self.written

    def _is_own(self, value: object) -> bool:
        is_function = isinstance(value, FunctionType)
        return is_function and any(value.__globals__ is n for n in self.namespaces)

    def unclaimed(self, count: int) -> list[FunctionType]:
        """Her functions that answer to no task, and can take this many arguments."""
        own = [value for n in self.namespaces for value in n.values() if self._is_own(value)]
        return [
            function
            for function in dict.fromkeys(own)
            if function not in self.functions.values()
            and 0 <= function.__code__.co_argcount - count <= len(function.__defaults__ or ())
        ]

    def uses(self, name: str) -> dict[str, object]:
        """The global names that a function mentions, even through others, with their values."""
        used, functions = {}, [self.functions[name]] if name in self.functions else []
        for function in functions:
            for word in (word for code in _codes_of(function.__code__) for word in code.co_names):
                holders = [n for n in [function.__globals__, *self.namespaces] if word in n]
                value = used.setdefault(word, holders[0][word] if holders else None)
                if self._is_own(value) and value not in functions:
                    functions.append(value)
        tasks = {task: f for task, f in self.functions.items() if f in functions[1:]}
        used.pop("__step__", None)
        return {**used, **tasks}

    def literals(self) -> list[int | str | None]:
        """The integers and short texts in her functions and global variables."""
        found = [v for n in self.namespaces for k, v in n.items() if not k.startswith("_")]
        for value in found:
            if len(found) > MAX_VALUES:
                break
            if self._is_own(value):
                found += [c for code in _codes_of(value.__code__) for c in code.co_consts]
            elif isinstance(value, (list, tuple, set, frozenset, dict)):
                found += list(value) + list(value.values() if isinstance(value, dict) else ())
        simple = [v for v in found if v is None or (type(v) in (int, str) and len(str(v)) <= 20)]
        return list(dict.fromkeys(simple))

    def save(self) -> None:
        """Remembers her variables, so that each call starts from the same state."""
        self.state = State([_Module(namespace) for namespace in self.namespaces])

    def restore(self) -> None:
        if self.state.changes():
            self.is_dirty = True
            self.state.restore()

    def call(
        self,
        name: str,
        args: Sequence[object] = (),
        setup: str = "",
        inspect: str = "",
        seed: int = 0,
        steps: int = 100_000,
        keep_state: bool = False,
    ) -> SimpleNamespace:
        """Gives `result`, `args_after`, `output`, `drawing`, `inspected`, `error`, `imitated`."""
        if not keep_state:
            self.restore()
        outcome = SimpleNamespace(result=None, inspected=None, error=None)
        outcome.args_after = _duplicate(list(args))
        budget.left = steps
        world.reset(seed)
        sheet.restart()
        # A setup that replaces one of her functions can still reach it.
        scratch, tracer = {"_own": self.functions}, sys.gettrace()
        evaluate(setup, scratch)
        with replaced(self._overrides(scratch)):
            try:
                if self.is_in_memory:
                    sys.settrace(budget.count_turns)
                outcome.result = self.functions[name](*outcome.args_after)
                budget.spend(0)
            except (Exception, budget.Spent, SystemExit) as error:
                outcome.error = error
            finally:
                sys.settrace(tracer)
            outcome.output, outcome.imitated = world.output(), bool(world.simulated)
            outcome.drawing = list(_drawing())
            scratch.update(resultat=outcome.result, fonction=self.functions.get(name))
            with contextlib.suppress(Exception, budget.Spent):
                # Copied, since the next call may change them.
                outcome.result = _duplicate(outcome.result)
            with contextlib.suppress(Exception, budget.Spent):
                if inspect and not outcome.error:
                    outcome.inspected = _duplicate(evaluate(inspect, scratch))
        budget.left = steps
        return outcome

    def _overrides(self, given: dict) -> list[tuple[dict, str, object]]:
        changes = []
        for name, value in given.items():
            old = self.functions.get(name)
            for namespace in self.namespaces if not name.startswith("_") else ():
                aliases = {name} | {key for key in namespace if old and namespace[key] is old}
                if callable(value) and isinstance(namespace.get(name), ModuleType):
                    aliases.remove(name)
                changes += [(namespace, alias, value) for alias in aliases]
        return changes
