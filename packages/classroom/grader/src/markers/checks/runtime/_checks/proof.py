"""What the checks of each task can prove. A task of which they prove nothing is marked by hand."""

import ast

from _runtime import budget
from _runtime.calls import attempt as afresh
from _runtime.program import Program

from .call import Call
from .frozen import owned
from .judge import Judge
from .mutants import STEPS, hollow, untouched
from .ownership import share_checks
from .plan import Plan, Reference
from .run import Run
from .survey import Seen
from .syntax import is_empty
from .understand import Understanding

_OTHER_SEEDS = 3


class Proof:
    """Completes the plan."""

    def __init__(self, understood: Understanding, program: Program) -> None:
        self._understood, self._program, self._plan = understood, program, understood.plan
        #: Each such task, with the remark that says why.
        self.by_hand: dict[str, dict] = {}
        #: The lines that only the solution's own way to draw passes, by task.
        self.seeded: dict[str, list[int]] = {}
        for task in understood.tasks:
            checks = understood.checks_of(task)
            steps = {other for seen in checks for other in (seen, *seen.needs)}
            if not checks:
                self.by_hand[task] = {"kind": "unchecked"}
            elif libraries := sorted({name for seen in steps for name in seen.imitated}):
                if not any(
                    seen.notes.failure and understood.absence_behind(seen) for seen in steps
                ):
                    self.by_hand[task] = {"kind": "imitated", "names": libraries}
            elif not any(seen.notes.failure for seen in steps):
                self._weigh(task, checks, [call for seen in steps for call in seen.notes.calls])
        self._plan["seeded"] = sorted({line for some in self.seeded.values() for line in some})

    def _weigh(self, task: str, checks: list[Seen], calls: list[Call]) -> None:
        own = [call for call in calls if self._plan["parts"].get(call.name) == task]
        judges = {seen.step["judge"] for seen in checks}
        if any(call.drew and call.is_seeded for call in calls):
            self.seeded[task] = self._seeded_lines(task, checks)
        if task not in self._plan["parts"] or task in self._plan["variables"]:
            is_seen = judges != {"calls"} or not own or self._is_observed(task, checks, own)
        elif not own and "calls" in judges:
            is_seen = not self._passes(hollow(self._plan, task), task)
        elif "calls" in judges and self._is_observed(task, checks, own):
            is_seen = True
        elif judges != {"calls"} and self._play(hollow(self._plan, task), task).judge.has_failure:
            is_seen = True
        elif is_seen := self._is_observed(task, checks, own, later=False):
            self._plan["compared"].append(task)
            is_seen = not any(call.drew for call in own)
        if not is_seen:
            self.by_hand[task] = {"kind": "unobserved"}
        elif self._subject_passes(task):
            # What is wrong with a method may only show in the checks of another.
            shared = {*checks, *share_checks(self._understood, task)}
            self._plan["checks"][task] = sorted(map(self._understood.ranks.get, shared))
            if self._subject_passes(task):
                self.by_hand[task] = {"kind": "subjectPasses"}

    def _subject_passes(self, task: str) -> bool:
        subject, plan = self._understood.subject, self._plan
        draft = subject and subject.source.definitions.get(task)
        if not isinstance(draft, ast.FunctionDef) or is_empty(draft) or task in plan["rules"]:
            return False
        # Its functions may only fit each other.
        return self._passes(hollow(plan, task, draft), task) or (
            subject.is_written(task) and self._passes(untouched(plan, subject.source), task)
        )

    def _passes(self, variant: Plan, task: str) -> bool:
        reference = self._play(self._plan, task).reference
        return self._play(variant, task, reference=reference).judge.is_passed

    def _is_observed(
        self, task: str, checks: list[Seen], own: list[Call], later: bool = True
    ) -> bool:
        """Whether a comparison sees anything of the task: at once, or later of its objects."""
        understood, touched = self._understood, set()
        if understood.source.reach([task]) & {*self._plan["shared"]}:
            return True
        steps = {other for seen in checks for other in (seen, *seen.needs)}
        for call in (c for seen in understood.seen if seen in steps for c in seen.notes.calls):
            objects = {identity for _, _, identity in owned([call.before, call.result])}
            if call in own or (later and objects & touched):
                if understood.shows(call) and (call.has_effect or self._returns(call)):
                    return True
                touched |= objects
        return False

    def _returns(self, call: Call) -> bool:
        return self._plan["habits"].get(call.name, {}).get("returns", True)

    def _seeded_lines(self, task: str, checks: list[Seen]) -> list[int]:
        judges = (self._play(self._plan, task, shift).judge for shift in range(1, _OTHER_SEEDS + 1))
        lines = {failure["line"] for judge in judges for failure in judge.failures}
        for seen in checks:
            if seen.step["judge"] == "calls" and any(call.drew for call in seen.notes.calls):
                nodes = (node for node in ast.walk(seen.piece.node) if isinstance(node, ast.Call))
                lines |= {node.lineno for node in nodes}
        return sorted(lines)

    def _play(
        self, plan: Plan, task: str, shift: int = 0, reference: Reference | None = None
    ) -> Run:
        with afresh(self._program, budget.left):
            run = Run(plan, Judge(task, reference, is_quick=not shift), self._program, 0)
            run.library.shift = shift
            run.play_task(STEPS)
        return run
