"""Keeps the score of one task through a run: what counts for it, what failed, and how."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING

from _runtime import budget

from .call import Call, lines_of, wrong_file
from .claims import of_assert
from .failures import of_call, of_error, parameter_of
from .frozen import same
from .pictures import look_alike
from .plan import Failure, Habits, Reference, Trace
from .rounding import is_rounding

if TYPE_CHECKING:
    from .run import Run

#: How many failures are looked into, to find the smallest.
MAX_EXPLAINED = 100
MAX_COMPARED = 10_000
#: The calls of a step whose outcome is kept to be set beside a copy's, and its size.
MAX_ANSWERS, MAX_ANSWER_SIZE = 500, 1000
_NOTHING: Habits = {"returns": True, "prints": False, "mayPrint": False, "draws": False}
#: The `#rrggbb` of each colour's name.
colours: dict[str, str] = {}


class Stop(BaseException):
    """Ends a step from inside the teacher's code."""


class Judge:
    """Without a reference, it records one."""

    run: "Run"

    def __init__(self, task: str | None, reference: Reference | None, is_quick: bool = False):
        self.task, self.reference = task, reference
        #: Whether to stop at the first failure, and explain none.
        self.is_quick = is_quick
        self.traces: dict[int, Trace] = {}
        self.passed = self.failed = 0
        #: Its own failures, and the first of the others, which may keep its checks from running.
        self.failures: list[Failure] = []
        self.obstacle: Failure | None = None
        self.is_over = False
        #: What no check refused, and that the teacher should see: examination.ts has the words.
        self.doubts: dict[str, str] = {}
        self._answers: list[tuple[list, list]] = []

    @functools.cached_property
    def _checks(self) -> set[int] | None:
        checks = self.run.plan["checks"].get(self.task)
        return None if checks is None else set(checks)

    def begin(self, index: int) -> None:
        self.step = step = self.run.plan["steps"][index]
        self.counts = self._checks is None or index in self._checks
        self.last = step["last"]
        self.trace = self.traces[index] = {
            "calls": [],
            "answers": [],
            "cases": 0,
            "owners": {},
            "raises": False,
        }
        self.expected = self.reference and self.reference["traces"].get(index)
        self._cursor = self._judged = 0
        #: Describes the example under way, if any.
        self.example: Callable[[], dict] = dict
        #: Set from a call that failed until the next check, which can only repeat it.
        self._is_spoilt = False

    def verdict(
        self,
        line: int,
        failure: Callable[[], Failure] | None,
        is_weak: bool = False,
        is_own: bool = False,
    ) -> None:
        """One check has held, or failed. A weak one would hold for a function that does nothing.
        `is_own` makes it count for the task, in whichever step."""
        owner = self.step["owner"] or self.last
        usual = self.expected["owners"].get(line) if self.expected else None
        if usual and owner not in usual:  # The method that it should have called is not there.
            owner = usual[0]
        if line and owner not in (owners := self.trace["owners"].setdefault(line, [])):
            owners.append(owner)
        if not is_weak:
            self.run.notes.owners.append(owner)
        self._judged += 1
        is_repeated, self._is_spoilt = self._is_spoilt, False
        is_mine = self.counts and (self.task == owner or self.task in self.step["also"])
        is_mine |= is_own
        self.trace["cases"] += is_mine
        if failure is None:
            self.passed += is_mine and not is_repeated
        elif self.task is None:
            self.run.notes.failure = self.run.notes.failure or self._explained(failure)
        elif is_mine:
            self.failed += 1
            self.is_over |= self.is_quick
            if len(self.failures) < MAX_EXPLAINED and not self.is_quick:
                if not (is_repeated and self.failures):
                    self.failures.append(self._explained(failure))
        elif self.obstacle is None:
            self.obstacle = self._explained(failure)
        # After a failure, a loop that waits for a right answer may never end.
        if self.is_over or (self.reference and self.failed > 2 * self.reference["cases"] + 10):
            raise Stop

    def _explained(self, failure: Callable[[], Failure]) -> Failure:
        run = self.run
        outer, run.depth = run.depth, 1
        try:
            during = {"during": run.log[-1].name} if run.log else {}
            return failure() | during | {"involved": sorted(run.involved)}
        finally:
            run.depth = outer

    def called(self, call: Call) -> object:
        """Judges a call, and gives the check its result."""
        self.last = self.run.plan["parts"].get(call.name) or self.last
        self.trace["raises"] |= call.error is not None
        if call.error and call.described["kind"] in ("timeout", "memory"):
            self.is_over = self.reference is not None
            self.verdict(0, lambda: self._of_call(call, "error"))
            if call.described["kind"] == "timeout":
                budget.left = -1  # Not even her own `except:` goes on from here.
            raise call.error
        is_own = self.task is not None and self.run.plan["parts"].get(call.name) == self.task
        habits = self.run.plan["habits"].get(call.name, _NOTHING)
        if self.task is not None:
            self._observe(call, habits, is_own)
        is_extra = is_own and self.step["judge"] != "calls"
        if self.reference is None:
            if self.compares(call) and len(self.trace["calls"]) < MAX_COMPARED:
                self.trace["calls"].append(call.seen())
                self.verdict(0, None, is_weak=True, is_own=is_extra)
        elif self.compares(call) and self.expected:
            model = self._model(call)
            self._cursor += 1
            if model is not None:
                flaw = _flaw(call, model, habits)
                failure = flaw and (lambda: of_call(self.run, call, flaw, model))
                self.verdict(0, failure, is_own=is_extra)
                if (
                    is_own
                    and habits["mayPrint"]
                    and lines_of(model["output"]) != lines_of(call.output)
                ):
                    self.doubts.setdefault("trace", "")
                if not model["raised"]:
                    return self._carry_on(call)
        elif call.pretends or (call.error and self._is_unforeseen()):
            flaw = "error" if call.error else "pretends"
            self.verdict(0, lambda: self._of_call(call, flaw), is_own=is_own and call.pretends)
            self._is_spoilt = True
            return self._carry_on(call)
        if call.error:
            raise call.error
        return call.value

    def compares(self, call: Call) -> bool:
        plan = self.run.plan
        is_unasserted = self.task in plan["compared"] and plan["parts"].get(call.name) == self.task
        return self.step["judge"] == "calls" or is_unasserted

    def _observe(self, call: Call, habits: Habits, is_own: bool) -> None:
        """Sets the call beside the solution's, whatever the check makes of it."""
        rank = len(self.trace["answers"])
        if rank < MAX_ANSWERS:
            output = call.output if habits["prints"] else ""
            answer = [call.name, bool(call.error), call.result, call.after, output]
            is_kept = self.reference is not None or _is_small(answer)
            self.trace["answers"].append(answer if is_kept else None)
            for hers in self.expected["answers"][rank : rank + 1] if self.expected else ():
                self._answers += [(hers, answer)] if hers else []
        if is_own and self.expected:
            for changed in set(call.changed) - set(habits["changes"]):
                self.doubts.setdefault("changed", parameter_of(self.run, call, changed))

    @property
    def is_rounding(self) -> bool:
        return is_rounding(self._answers)

    @property
    def has_failure(self) -> bool:
        return self.failed > 0 or self.obstacle is not None

    def _of_call(self, call: Call, flaw: str) -> Failure:
        """With what was expected of it, as the `assert` or the example under way has it."""
        claims = self.run.asserts.claims
        if claims and call.error:
            return of_assert(self.run, claims[-1], call.error)
        return of_call(self.run, call, flaw, self._model(call)) | self.example()

    def _is_unforeseen(self) -> bool:
        """Whether no `try` of this step awaits an exception. An `assert` deals with its own."""
        is_handled = self.run.asserts.is_open or self.step["kind"] == "doctest"
        return self.expected is not None and not self.expected["raises"] and not is_handled

    def _carry_on(self, call: Call) -> object:
        """The step goes on after an error, to find a smaller case. Not so with half an object."""
        if call.error and call.name.endswith(".__init__"):
            raise Stop
        return None if call.error else call.value

    def _model(self, call: Call) -> dict | None:
        """What the teacher's version did in this call."""
        models = self.expected["calls"] if self.expected else []
        candidates = models[self._cursor : self._cursor + 1]
        # A set, or a dictionary, may have given the check the same items in another order.
        if not self.failed and self.obstacle is None and self._cursor < MAX_COMPARED:
            candidates = (model for some in (candidates, models) for model in some)
        fits = (m for m in candidates if m["name"] == call.name and same(m["before"], call.before))
        return next(fits, None)

    def ended(self) -> None:
        """A step whose asserts are only reached by a wrong answer passes by ending."""
        is_idle = self.step["judge"] == "asserts" and self._judged == 0
        if self.expected and self.expected["cases"] > 0:
            has_asserts = bool(self.expected["owners"])
            if self.trace["cases"] == 0 and (has_asserts or not is_idle):
                self.doubts.setdefault("unreached", str(self.step["line"]))
                return
        if is_idle:
            self.verdict(0, None)

    def aborted(self, error: BaseException, described: dict) -> None:
        if isinstance(error, Stop) or self.is_over:
            return
        try:
            self.verdict(0, lambda: of_error(self.run, error, described))
        except Stop:
            pass
        self.is_over |= self.reference is not None and described["kind"] != "exception"

    @property
    def is_passed(self) -> bool:
        is_blocked = self.obstacle is not None and self.passed < self.reference["cases"]
        return self.failed == 0 and not is_blocked


def _is_small(value: object) -> bool:
    try:
        return len(repr(value)) <= MAX_ANSWER_SIZE
    except ValueError:  # A number with too many digits.
        return False


def _flaw(call: Call, model: dict, habits: Habits) -> str | None:
    if call.error:
        kinds = [kind.__name__ for kind in type(call.error).__mro__]
        if model["raised"] not in kinds:
            return "raises" if model["raised"] else "error"
        # What her version leaves half done is not required.
        is_kept = not call.changed or same(model["after"], call.after)
        return None if is_kept else "arguments"
    if model["raised"]:
        return "raises"
    if call.pretends:
        return "pretends"
    if habits["returns"] and not same(model["result"], call.result):
        return "result"
    if not same(model["after"], call.after):
        return "arguments"
    if not habits["returns"] and not same([*model["shared"].values()], [*call.shared.values()]):
        return "shared"
    if wrong_file(model):
        return "file"
    if habits["prints"] and lines_of(model["output"]) != lines_of(call.output):
        return "output"
    if habits["draws"] and not look_alike(model["shapes"], call.shapes, colours):
        return "picture"
    return None
