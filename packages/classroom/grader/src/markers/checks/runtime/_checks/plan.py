"""What is kept of a teacher's file to mark with: plain data, which understand.py makes."""

from typing import Literal, NotRequired, TypedDict

#: The name of the call that runs the whole program.
PROGRAM = "run_program"


class Papers(TypedDict):
    """Her files, as papers.ts lays them end to end."""

    main: str
    #: The solution, then the tests.
    text: str
    #: The line after each module that comes before the main file.
    moduleEnds: list[int]
    testsFrom: int
    subjectFrom: int
    #: The lines of the solution that are hidden tests, and the cells that are worth points.
    hidden: list[int]
    cells: list[dict]
    subject: NotRequired[str]
    #: Whether the subject's file is named as a solution, and the solution's is not.
    isMisnamed: bool
    #: Whether the checks are kept apart from the solution, and so say all that is asked.
    hasOwnTests: bool
    #: Whether it is `exo_corr.py`, beside `exo.py` and `exo_test.py`.
    isCodex: bool
    #: The names under which these texts may be imported.
    ownModules: list[str]
    modules: dict[str, str]
    #: How many hidden asserts of each task are made public.
    examples: int


class Step(TypedDict):
    """A top-level statement, a `test_…` function, or the examples of one docstring."""

    kind: Literal["statement", "test", "doctest"]
    source: str
    line: int
    #: What it defines, or whose docstring it is.
    name: str
    #: None if it only prepares other steps.
    judge: Literal["asserts", "calls", "examples"] | None
    #: An import, a definition or given code: every run needs it.
    always: bool
    #: The earlier steps that make or change what it reads.
    needs: list[int]
    #: The task that all of it counts for. Without one, each check is the last called task's.
    owner: str | None
    #: The last task called before it starts.
    last: str | None
    #: The tasks that take it too, having no check of their own.
    also: list[str]
    #: The variables that it reads, and that are the pupil's to fill in.
    variables: list[str]


class Habits(TypedDict):
    """What the teacher's version of a function is seen to do, and so what is compared."""

    returns: bool
    prints: bool
    #: It prints beside its result, which no example shows. Its docstring may yet speak of printing.
    traces: bool
    mayPrint: bool
    draws: bool
    #: The ranks of the arguments that it changes.
    changes: list[int]
    parameters: list[str]


class Rule(TypedDict):
    """The method that a task must follow."""

    forbidden: list[str]
    isRecursive: bool
    #: Whether her own version goes many calls deep.
    isDeep: bool


class Plan(TypedDict):
    main: str
    #: The modules beside her file, by path.
    modules: dict[str, str]
    #: The names under which they may import the exercise itself.
    ownModules: list[str]
    #: Her whole file, if a check runs it as a program.
    program: str
    steps: list[Step]
    #: The functions and methods that are the pupil's to write, each with the task that it earns.
    parts: dict[str, str | None]
    #: Those of them that are variables.
    variables: list[str]
    #: The classes that are the pupil's. Other classes are the teacher's, and open to comparison.
    classes: list[str]
    open: list[str]
    #: Her functions that neither a check nor the given code needs.
    helpers: list[str]
    #: The first of those classes that each descends from, or itself.
    families: dict[str, str]
    given: list[str]
    #: The given variables that tasks change.
    shared: list[str]
    #: The steps that count for each task.
    checks: dict[str, list[int]]
    #: The tasks whose calls are compared in any step, as no assert would fail without them.
    compared: list[str]
    #: The lines of the checks that only the solution's own way to draw at random passes.
    seeded: list[int]
    habits: dict[str, Habits]
    rules: dict[str, Rule]
    #: What the pupil is to call a part, where the teacher has renamed it.
    aliases: dict[str, str]
    doctestFlags: int
    #: Whether she seeds `random` herself.
    seeds: bool


class Trace(TypedDict):
    """One step, as it goes with the teacher's own solution."""

    #: What was seen of each call, if the step compares them.
    calls: list[dict]
    #: The name and the outcome of its first calls, or None for one that is large.
    answers: list[list | None]
    #: How many of its checks count for the task.
    cases: int
    #: The tasks that each `assert` counts for, by line.
    owners: dict[int, list[str]]
    raises: bool


class Reference(TypedDict):
    """The checks of one task, as they go with the teacher's own solution."""

    traces: dict[int, Trace]
    cases: int
    longest: int
    spent: int


#: outcomes.ts has its fields.
type Failure = dict[str, object]


def step_of(kind: str, name: str, source: str, line: int = 1, **settled: object) -> Step:
    step = {"kind": kind, "name": name, "source": source, "line": line, "always": False}
    step |= {"judge": None, "owner": None, "last": None, "needs": [], "also": [], "variables": []}
    return step | settled
