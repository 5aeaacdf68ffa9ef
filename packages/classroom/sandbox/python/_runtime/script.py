"""Runs a whole program from its start, as Python would, with someone at the keyboard."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field
from types import ModuleType

from . import budget, console, keyboard, sheet, world
from .calls import describe
from .outline import Outline
from .parsing import Broken
from .program import DECLARATIONS, Program, new_module

STEPS = 300_000
_MAIN_NAMES = ("main", "__main__", "principal", "jeu", "game")
#: How far a game is played before it is said to have started, and the answers to try.
_OPENING = 6
_OTHER_ANSWERS = ("A", "a", "0", "2", "4", "X", "", "n")


@dataclass
class Run:
    #: What was printed before each answer, its prompt included, and then after the last.
    screens: list[str] = field(default_factory=list)
    #: "asking" (a question was left unanswered), "exit", "crash" or "budget".
    ending: str = "exit"
    #: The `CallError` of call.ts, after a crash or when the steps ran out.
    error: dict[str, object] | None = None
    #: The libraries that it used and that are only imitated, and those that are not there at all.
    simulated: list[str] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)


def scripts(program: Program) -> list[Outline]:
    """The files that do something when they are run, the likeliest main program first."""

    def actions(file: Outline) -> int:
        nodes = [part.node for part in file.statements if not isinstance(part.node, DECLARATIONS)]
        return sum(isinstance(inner, ast.Call) for node in nodes for inner in ast.walk(node))

    def merit(file: Outline) -> tuple[int, ...]:
        stem = file.stem.lower()
        is_test = stem.startswith("test")
        return not is_test, file not in program.imported, stem in _MAIN_NAMES, len(file.imports)

    running = [file for file in program.own if actions(file) or file.statements != file.parts]
    return sorted(running, key=merit)[::-1]


class _Modules:
    """What `Importer` needs of a program, with nothing forgiven."""

    def __init__(self, program: Program) -> None:
        self.files = program.files
        self.modules: dict[Outline, ModuleType] = {}
        self.absent: set[str] = set()

    def namespace(self, file: Outline) -> dict[str, object]:
        return vars(self.modules[file])

    def load(self, file: Outline, name: str | None = None) -> ModuleType:
        if file not in self.modules:
            module = self.modules[file] = new_module(file, name or file.stem, self)
            for part in file.parts:
                if isinstance(part, Broken):
                    raise SyntaxError(part.message, (file.path, part.line, 1, ""))
            for part in file.parts:
                exec(part.code, vars(module))
        return self.modules[file]


def run_script(
    program: Program,
    answer: Callable[[str], str | None],
    steps: int = STEPS,
    seed: int = 0,
    file: Outline | None = None,
) -> Run:
    """`answer` gets each screen, from inside `input()`, and returns what to type, or None to stop.

    `steps` is the budget between two answers. `file` is the first of `scripts` by default.
    """
    run, modules, outer = Run(), _Modules(program), budget.left

    def typist(prompt: str) -> str:
        if run.ending != "asking":
            run.screens.append(console.output() + prompt)
            console.clear()
            if (typed := answer(run.screens[-1])) is not None:
                budget.left = steps
                return typed
        # With no step left, not even a bare `except:` keeps the program going.
        run.ending, budget.left = "asking", 0
        budget.spend(1)

    world.reset(seed)
    sheet.restart()
    keyboard.typist = typist
    budget.start(steps)
    try:
        for main in [file] if file else scripts(program)[:1]:
            modules.load(main, "__main__")
        budget.spend(0)
    except BaseException as error:
        if run.ending != "asking" and (budget.left < 0 or not isinstance(error, SystemExit)):
            run.ending = "budget" if budget.left < 0 else "crash"
            run.error = describe(error, program)
    keyboard.typist, budget.left = None, outer
    if run.ending != "asking":
        run.screens.append(console.output())
    run.simulated, run.absent = sorted(world.simulated - {"input"}), sorted(modules.absent)
    return run


def crash_at_start(program: Program) -> dict[str, object] | None:
    """The error that ends the program within its first questions, whatever is typed."""
    if not program.has_raised:
        return None
    first = None
    for other in (None, *_OTHER_ANSWERS):
        run = run_script(program, _opening(other))
        if run.ending != "crash" or run.simulated or run.absent:
            return None
        if run.error["type"] == "AssertionError":  # One of her own tests, which may be wrong.
            return None
        first = first or run.error
        if len(run.screens) == 1:
            break
        # An answer that `int` refuses says nothing of the program.
        if first["type"] == "ValueError" != run.error["type"]:
            first = run.error
    return first


def _opening(other: str | None) -> Callable[[str], str | None]:
    """The usual answers, or `other` to every question that takes a number."""
    left = iter(range(_OPENING))

    def answer(screen: str) -> str | None:
        if next(left, None) is None:
            return None
        usual = keyboard.usual_answer(screen.rstrip().rpartition("\n")[2])
        return other if other is not None and usual.isdigit() else usual

    return answer
