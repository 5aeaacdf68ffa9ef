"""What the grader asks for: each function takes the loaded program and plain data."""

import ast
import base64
import marshal

from _runtime import budget
from _runtime.calls import attempt as afresh
from _runtime.program import Program
from _runtime.script import scripts

from . import judge as judging
from . import mutants, review
from .backstage import as_copy
from .console import restore_builtins
from .examples import examples_of
from .frozen import TOO_BIG, kind_of
from .instrument import compiled
from .judge import Judge
from .plan import PROGRAM, Papers, Plan, Reference
from .proof import Proof
from .public import public_asserts
from .public_plan import public_plan
from .questions import owner_of
from .rules import own_breaches
from .run import SLACK, Run
from .source import Refusal
from .starter import Starter
from .statement import Statement
from .syntax import statements
from .understand import Understanding
from .watcher import Watcher

OTHER_DRAWS = 5
#: How much longer a function that may only be slow is waited for.
PATIENCE = 10


def understand(program: Program, request: Papers) -> dict:
    """The `Understanding` of understanding.ts, or why there is none."""
    try:
        understood = Understanding(request, program)
        proof, starter = Proof(understood, program), Starter(understood)
    except Refusal as refusal:
        return {"refusal": refusal.problem}
    source = understood.source
    shown = {task: public_asserts(understood, task, request["examples"]) for task in starter.order}
    statement = Statement(starter, shown)
    tasks = [_task(starter, proof, task) | statement.about(task) for task in starter.order]
    solution = source.reach(understood.parts) & source.definitions.keys()
    return {
        "docstring": statement.introduction(),
        "tasks": tasks,
        "given": starter.given_text(),
        "solution": "\n".join(ast.unparse(source.definitions[name]) for name in sorted(solution)),
        "arguments": sorted(
            {
                value
                for seen in understood.kept
                if seen.piece.kind == "doctest" or not source.is_in_tests(seen.piece.node)
                for call in seen.notes.calls
                for value in call.before
                if isinstance(value, str) and len(value) < 200
            }
        ),
        "pieces": [] if understood.subject else starter.pieces(),
        "plan": understood.plan,
        "copy": as_copy(understood),
        "publicPlan": public_plan(starter, shown),
        "problems": [*review.problems(understood), *own_breaches(understood, program)],
        "warnings": [*review.warnings(understood, proof, {t["id"] for t in tasks if t["example"]})],
    }


def _task(starter: Starter, proof: Proof, task: str) -> dict:
    understood = starter.understood
    own = [part for part, owner in understood.parts.items() if owner == task]
    reached = {*understood.source.reach(own), owner_of(task)}
    return {
        "id": task,
        "points": understood.points.get(task, 1),
        "stage": starter.stages[task],
        "stub": starter.stubs.get(task, ""),
        "byHand": task in proof.by_hand,
        "uses": [t for t in understood.tasks if t != task and owner_of(t) in reached],
        "parameters": understood.habits.get(task, {}).get("parameters"),
    }


def rehearse(program: Program, request: dict) -> dict:
    """Plays the checks of one task on the teacher's own solution."""
    plan, task = request["plan"], request["task"]
    judge = Judge(task, None)
    run = Run(plan, judge, program, request["seed"])
    run.play_task()
    failure = next(iter(judge.failures), judge.obstacle)
    # A check of a solution that draws at random may have held by luck.
    for luck in range(1, OTHER_DRAWS + 1) if any(call.drew for call in run.log) else ():
        with afresh(program, budget.left, luck):
            other = Judge(task, None)
            Run(plan, other, program, request["seed"]).play_task()
            failure = failure or next(iter(other.failures), other.obstacle)
    return {
        "reference": base64.b64encode(marshal.dumps(run.reference)).decode(),
        "cases": judge.passed,
        "steps": SLACK * run.spent,
        "called": sorted({call.name for call in run.log}),
        "failure": failure,
        "constants": list(mutants.constants(run, task)),
    }


def _reference(request: dict) -> Reference:
    if "reference" in request:
        return marshal.loads(base64.b64decode(request["reference"]))
    # With no solution at hand, there are only examples, which hold their own answers.
    plan: Plan = request["plan"]
    steps = (plan["steps"][rank] for rank in plan["checks"][request["task"]])
    cases = sum(len(examples_of(step["source"])) for step in steps)
    return {"traces": {}, "cases": cases, "longest": 0, "spent": 0}


def attempt(program: Program, request: dict) -> dict:
    """Plays the checks of one task on the pupil's program."""
    restore_builtins()
    limit, task = budget.left * (PATIENCE if request["isPatient"] else 1), request["task"]
    judging.colours.update(request.get("colours", {}))
    judge = Judge(task, _reference(request), request["isQuick"])
    run = Run(
        request["plan"], judge, program, request["seed"], request["standIns"], request["keepsOwn"]
    )
    with Watcher(run, task) as watcher:
        run.play_task(limit)
    # A task that the checks only reach through others may be one that the copy does without.
    if task in run.plan["parts"] and "reference" in request and not run.has_reached(task):
        judge.doubts.setdefault("unreached", str(run.step["line"]))
    # Among methods, the case that leans on the fewest others says most. A check that cannot use an
    # answer may only be repeating the task's error in an earlier step.
    is_own = judge.obstacle and run.plan["parts"].get(judge.obstacle.get("during")) == task
    failures = sorted(
        [*judge.failures, judge.obstacle] if is_own else judge.failures,
        key=lambda f: ("." in task and len(f["involved"]), "cause" in f, len(f["call"])),
    )
    outcome = {
        "isPassed": judge.is_passed,
        "passed": judge.passed,
        "failure": None if judge.is_passed else next(iter(failures), judge.obstacle),
        "isBlocked": judge.failed == 0 and not judge.is_passed,
        "isSilent": all(
            call.result is None for call in run.log if run.plan["parts"].get(call.name) == task
        ),
        "mayBeSlow": _may_be_slow(run),
        "used": sorted(run.cast.used),
        "borrowed": sorted(run.cast.borrowed),
        "isAbsent": (PROGRAM in run.involved and not scripts(program))
        or (task in run.plan["variables"] and run.cast.value_of(task) is ...),
        "altered": sorted(run.cast.altered),
        "simulated": sorted({name for call in run.log for name in call.simulated}),
        "doubts": judge.doubts if judge.is_passed else _excuses(run),
        "shapes": next((call.shapes for call in reversed(run.log) if call.shapes), []),
    }
    breach = watcher.breach(has_all_checks="reference" in request)
    if judge.is_passed and watcher.is_shallow and "reference" in request:
        judge.doubts["shallow"] = ""
    # A function that stops short may not have come to its recursive call.
    if breach is None or not (judge.is_passed or breach["got"]):
        return outcome
    is_doubtful = not breach["got"] and watcher.may_recurse
    refused = {"isPassed": False, "passed": 0, "failure": breach, "isBlocked": False}
    return (
        outcome | refused | {"mayBeSlow": False, "doubts": {"recursion": ""} if is_doubtful else {}}
    )


def _excuses(run: Run) -> dict[str, str]:
    """What may make a right function fail all the checks that it fails."""
    failures = run.judge.failures
    if not failures or any("error" in failure for failure in failures):
        return {}
    imports = {name for file in run.program.own for name, _ in file.imports}
    draws = "random" in imports or any(call.drew for call in run.log)
    if draws and all(failure["line"] in run.plan["seeded"] for failure in failures):
        return {"seeded": ""}
    return {"rounding": ""} if run.judge.is_rounding else {}


def _may_be_slow(run: Run) -> bool:
    """Whether it ran out of steps on a large case, or in code that has no `while` to spin in."""
    call = run.log[-1] if run.log else None
    if not call or not call.error or call.described["kind"] != "timeout":
        return False
    found = run.cast.chosen.get(call.name)
    place = [call.described.get(key) for key in ("file", "line")]
    stopped_in = [
        definition.node
        for file in run.program.own
        for definition in file.definitions
        if definition.node and file.path == place[0]
        if definition.node.lineno <= place[1] <= definition.node.end_lineno
    ]
    nodes = [*stopped_in, *([found.node] if found and found.node else [])]
    may_spin = any(isinstance(inner, ast.While) for node in nodes for inner in ast.walk(node))
    sizes = (abs(v) // 100 if type(v) is int else len(repr(v)) for v in call.before)
    is_big = any(value == TOO_BIG or kind_of(value) == "big" for value in call.before)
    return bool(nodes) and (not may_spin or is_big or max(sizes, default=0) > 1000)


def try_tests(program: Program, request: dict) -> dict:
    """The first of these tests that fails on the pupil's program and passes on the teacher's."""
    restore_builtins()
    limit = budget.left

    def fails(source: str, stand_ins: list[str] | None) -> bool:
        with afresh(program, limit):
            run = Run(request["plan"], Judge(None, None), program, 0, stand_ins)
            return run.refuses(compiled(source, "<test>", 1, False), limit)
        return True

    for once in request["tests"]:
        for source in (once, f"{once}\n{once}"):
            if not statements(source) or (request["hasSolution"] and fails(source, None)):
                break
            if request["isSure"] or fails(source, []):
                return {"test": source, "keepsState": source != once}
    return {}


def list_mutants(program: Program, request: dict) -> list[dict]:
    return mutants.changes(request["plan"], request["task"])


def try_mutant(program: Program, request: dict) -> dict:
    plan, mutant, task = request["plan"], request["mutant"], request["task"]
    plan["steps"][mutant["step"]]["source"] = mutant["source"]
    judging.colours.update(request.get("colours", {}))
    judge = Judge(task, _reference(request), request["isQuick"])
    Run(plan, judge, program, request["seed"]).play_task(mutants.STEPS)
    return {"isPassed": judge.is_passed, "passed": judge.passed}
