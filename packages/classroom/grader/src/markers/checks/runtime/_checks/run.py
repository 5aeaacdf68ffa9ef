"""Plays some steps of a plan in one namespace, where the tasks are whoever the cast says."""

import functools
import sys
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from types import CodeType
from unittest import SkipTest

from _runtime import budget, journal
from _runtime.calls import describe
from _runtime.program import Program

from .asserts import Asserts
from .call import Call, unless_same
from .cast import Cast
from .console import Console, Crash
from .examples import play_examples
from .fixtures import Unsupported
from .frozen import Freezer, has_pretender
from .imitated_pytest import Skipped
from .instrument import HOOK, compiled
from .judge import Judge, Stop
from .library import Library
from .pictures import end_strokes, fresh_sheet
from .plan import Failure, Plan, Reference, Step
from .runner import Runner

#: What the teacher's own code may spend: in the checks of one step, and in one call of a task.
STEPS_TO_CHECK = 3_000_000
STEPS_TO_SOLVE = 10_000_000
#: The items kept of a value that is compared, and of one that is only shown.
ROOM_TO_COMPARE = 200_000
ROOM_TO_SHOW = 2_000
#: A pupil may spend so many times the steps of the teacher's version, or else the usual limit.
SLACK = 20
#: How many calls at the limit the checks of one task may add up to.
CALLS_AT_THE_LIMIT = 10
#: In one step.
MAX_CALLS = 20_000


@dataclass
class Notes:
    """What one step was seen to do."""

    calls: list[Call] = field(default_factory=list)
    #: The last task called at each of its checks that can fail.
    owners: list[str | None] = field(default_factory=list)
    reads: set[str] = field(default_factory=set)
    #: The parts that it calls, at any depth.
    parts: set[str] = field(default_factory=set)
    draws: bool = False
    #: A module that it imports, and that is nowhere to be found.
    absent: str = ""
    error: dict | None = None
    failure: Failure | None = None
    simulated: set[str] = field(default_factory=set)
    is_skipped: bool = False
    #: What it asks of pytest, and that we do not run.
    unsupported: str = ""
    #: The lines where an `==` has floats on a side.
    exact: list[int] = field(default_factory=list)


class Run:
    def __init__(
        self,
        plan: Plan,
        judge: Judge,
        program: Program,
        seed: int | str,
        stand_ins: Collection[str] | None = None,
        keeps_own: bool = False,
    ) -> None:
        """Without `stand_ins`, the program plays no part."""
        self.plan, self.judge, self.program, self.seed = plan, judge, program, seed
        judge.run = self
        journal.undo()
        self.cast = Cast(self, None if stand_ins is None else program, stand_ins, keeps_own)
        self.asserts, self.library, self.runner = Asserts(self), Library(self), Runner(self)
        #: Zero in a check, one in a task.
        self.depth = 0
        self.log: list[Call] = []
        #: What has been called, at any depth, by this step and by those that it needs.
        self.involved: set[str] = set()
        self.notes = Notes()
        self.for_a_call, self.for_all = STEPS_TO_SOLVE, 10 * STEPS_TO_SOLVE
        self.longest = self.spent = 0
        self._draws = any(habits["draws"] for habits in plan["habits"].values())
        self.console = Console(self)
        self.builtins = self.console.builtins | {"__import__": self.library, HOOK: self.asserts}
        self._involved: dict[int, set[str]] = {}
        self.namespace = {"__name__": "__main__", "__file__": plan["main"]}
        self.namespace["__builtins__"] = self.builtins
        # A test is played once, as a step: her own calls to it have nothing left to do.
        self.namespace |= {s["name"]: _played for s in plan["steps"] if s["kind"] == "test"}
        # Watching a function takes frames of its own, which must not cost it any depth.
        self._frames = 3 if stand_ins is None else 1.9 if plan["classes"] or stand_ins else 1

    @property
    def reference(self) -> Reference:
        spent = {"longest": self.longest, "spent": self.spent}
        return {"traces": self.judge.traces, "cases": self.judge.passed, **spent}

    def has_reached(self, part: str) -> bool:
        return any(part in some for some in self._involved.values())

    def play_task(self, limit: int = 0) -> None:
        """Plays the checks of the judge's task. Beside a reference, a call may spend `limit`."""
        if reference := self.judge.reference:
            self.for_a_call = max(limit, SLACK * reference["longest"])
            self.for_all = CALLS_AT_THE_LIMIT * limit + SLACK * reference["spent"]
        try:
            self._play_all(self.plan["checks"][self.judge.task])
        finally:
            self.close()

    def close(self) -> None:
        budget.left = STEPS_TO_CHECK
        self.runner.close()
        self.cast.close()

    def refuses(self, test: CodeType, limit: int) -> bool:
        """Whether a test to paste raises, given only what a pupil has."""
        try:
            self._play_all([])
            known = {*self.plan["parts"], *self.plan["classes"], *self.plan["given"]}
            self.cast.give(self.namespace)
            self.depth, budget.left = 1, limit
            self.log.append(Call("", "function", (), (), []))
            exec(test, {name: value for name, value in self.namespace.items() if name in known})
        except BaseException:
            return True
        finally:
            self.close()
        return False

    def _play_all(self, wanted: Iterable[int]) -> None:
        steps = self.plan["steps"]
        chosen = {*wanted, *(index for index, step in enumerate(steps) if step["always"])}
        chosen |= {need for index in chosen for need in steps[index]["needs"]}
        # The pupil's code may use what the teacher only defines further down.
        names = [step["name"] for step in steps if step["always"]]
        early = [i for i in chosen if steps[i]["always"]]
        early = [i for i in early if all(steps[need]["always"] for need in steps[i]["needs"])]
        early = [i for i in early if not steps[i]["name"] or names.count(steps[i]["name"]) == 1]
        done = {index for index in sorted(early) if self._declare(index)}
        for index in sorted(chosen - done):
            if not self.judge.is_over:
                self.play(index)

    def _declare(self, index: int) -> bool:
        self._begin(index)
        try:
            self._execute(self.step)
        except Exception:
            return False
        return True

    def _begin(self, index: int) -> None:
        step = self.step = self.plan["steps"][index]
        self.notes = Notes()
        earlier = (self._involved.get(need, ()) for need in step["needs"])
        self.involved = self._involved[index] = set().union(*earlier)
        room = (
            ROOM_TO_COMPARE if step["judge"] == "calls" or self.plan["compared"] else ROOM_TO_SHOW
        )
        self.freeze = Freezer(self.plan["open"], room, digests=room == ROOM_TO_COMPARE)
        self.asserts.claims.clear()
        self.judge.begin(index)
        budget.left = STEPS_TO_CHECK

    def play(self, index: int) -> Notes:
        self._begin(index)
        step = self.step
        if not self.plan["seeds"]:
            self.library.chance.seed(f"{self.seed}:{step['name'] or step['source']}")
        try:
            for name in step["variables"]:
                read = functools.partial(self.cast.value_of, name)
                self.namespace[name] = self.call(name, "variable", read, (), {})
            if step["kind"] == "doctest":
                play_examples(self, step)
            else:
                self._execute(step)
            budget.spend(0)
        except BaseException as error:
            if isinstance(error, (Skipped, SkipTest)) and not any(
                c.error is error for c in self.log
            ):
                self.notes.is_skipped = True
                self.judge.ended()
                return self.notes
            if isinstance(error, Unsupported):
                self.notes.unsupported = str(error)
            self.notes.error = self.describe(error)
            budget.left = STEPS_TO_CHECK
            self.judge.aborted(error, self.notes.error)
        else:
            self.judge.ended()
        return self.notes

    def _execute(self, step: Step) -> None:
        name, plan, space = step["name"], self.plan, self.namespace
        is_check = name not in plan["parts"] and name not in plan["given"]
        # The only class that a nameless step defines is one of tests.
        code = compiled(step["source"], plan["main"], step["line"], is_check, not name)
        if step["kind"] == "test":
            return self.runner.play(code, name)
        exec(code, space)
        if name in plan["classes"]:
            space[name] = self.cast.kind(name, space[name])
        elif name in plan["parts"] and name not in plan["variables"]:
            space[name] = self.cast.function(name, space[name])
        elif name in plan["given"] and isinstance(space[name], type):
            space[name] = self.cast.twin(name, space[name])

    def call(self, name: str, kind: str, function: Callable, args: tuple, options: dict) -> object:
        if kind != "read":
            self.involved.add(name)
        if self.depth:
            return function(*args, **options)
        if self.judge.is_over:
            raise Stop
        if len(self.notes.calls) >= MAX_CALLS:
            budget.spend(budget.left + 1)
        self.depth = 1
        args = (*args, *options.values())
        call = Call(name, kind, args, tuple(options), [*map(self.freeze, args)])
        if self.log:
            call.before = unless_same(call.before, self.log[-1].after)
        self.log.append(call)
        self.notes.calls.append(call)
        try:
            self._make(call, function)
        finally:
            self.depth = 0
        return self.judge.called(call)

    def _make(self, call: Call, function: Callable) -> None:
        is_compared = self.judge.compares(call)
        if is_compared and self._draws:
            fresh_sheet()
        elif self.judge.task is None:
            end_strokes()
        self.cast.give(self.namespace)
        self.console.share()
        outer = budget.left
        budget.left = allowed = min(self.for_a_call, self.for_all - self.spent)
        depth = sys.getrecursionlimit()
        sys.setrecursionlimit(depth if self.asserts.awaits_overflow else int(depth * self._frames))
        self.library.patches.lend()
        call.make(function, self.freeze, is_compared)
        self.library.patches.take_back()
        sys.setrecursionlimit(depth)
        call.described = call.error and self.describe(call.error)
        self.longest = max(self.longest, allowed - budget.left)
        self.spent += allowed - max(budget.left, 0)
        budget.left = outer
        self.cast.take_back(self.namespace)
        call.shared = {name: self.freeze(self.namespace.get(name)) for name in self.plan["shared"]}
        call.pretends |= bool(call.shared) and has_pretender(self.freeze.strangers)

    def describe(self, error: BaseException) -> dict:
        """A `CallError`, with the teacher's innermost and outermost lines."""
        if isinstance(error, Crash):
            return error.described | {
                "lines": [error.described.get("line", 0)] * self.cast.is_teachers
            }
        lines, trace = [], error.__traceback__
        while trace:
            if trace.tb_frame.f_globals is self.namespace:
                lines.append(trace.tb_lineno)
            trace = trace.tb_next
        outer, self.depth = self.depth, 1
        described = describe(error, self.program)
        self.depth = outer
        return described | {"lines": lines[:1] + lines[-1:]}


def _played() -> bool:
    return True
