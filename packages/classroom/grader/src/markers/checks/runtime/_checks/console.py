"""The keyboard and the builtins, as checks and tasks share them."""

import builtins
import random
import sys
from types import SimpleNamespace
from typing import TYPE_CHECKING

from _runtime import budget, world
from _runtime.outline import Outline
from _runtime.script import run_script

from .plan import PROGRAM

if TYPE_CHECKING:
    from .run import Run

_live = vars(builtins)
#: Taken before any copy is loaded. The sandbox then puts its own in place of the others.
_IMITATED = ("input", "exit", "quit", "help", "breakpoint", "open", "__import__", "__build_class__")
_PRISTINE = {name: value for name, value in _live.items() if name not in _IMITATED}


def restore_builtins() -> None:
    """The pupil's files have builtins of their own, so what she patches here is aimed at us."""
    _live.update(_PRISTINE)


class Crash(Exception):
    """The whole program has stopped on this `CallError`."""

    def __init__(self, described: dict) -> None:
        super().__init__(described["type"], described["message"])
        self.described = described


class Console:
    def __init__(self, run: "Run") -> None:
        self.run = run
        self._keyboard, self._stdin = builtins.input, sys.stdin
        self._shared = {"input": builtins.input, "print": print}
        #: Those of the teacher's code.
        self.builtins = _live | {"input": self._input, "print": self._print}

    def share(self) -> None:
        """Before a call: the check may have patched `input` or `print`, or replaced `sys.stdin`."""
        for name, current in (("input", self._reader()), ("print", builtins.print)):
            if current != self._shared[name]:
                self._shared[name] = current
                for space in self.run.cast.spaces:
                    self.run.cast.rebind(space["__builtins__"], name, current)

    def _reader(self) -> object:
        is_redirected = builtins.input is self._keyboard and sys.stdin is not self._stdin
        return _read_line if is_redirected else builtins.input

    def _print(self, *args: object, **options: object) -> None:
        builtins.print(*args, **options)

    def _input(self, *prompt: object) -> str:
        if self._reader() is self._keyboard and self.run.step["kind"] == "statement":
            world.simulated.add("input")
            budget.spend(budget.left + 1)  # Her main program, which no one is there to answer.
        return self._reader()(*prompt)

    def run_program(self, *answers: object) -> str:
        """What the whole program prints, its questions included, if these answers are typed."""
        return self.run.call(PROGRAM, "function", self._run_script, answers, {})

    def _run_script(self, *answers: object) -> str:
        run, left, main = self.run, map(str, answers), None
        plan, program, simulated = run.plan, run.program, set(world.simulated)
        if run.cast.is_teachers:
            main = Outline(plan["main"], plan["program"])
            files = [main, *(Outline(*module) for module in plan["modules"].items())]
            program = SimpleNamespace(files=files)
        ran = run_script(program, lambda screen: next(left, None), budget.left, 0, main)
        run.log[-1].drew = random.getstate() != random.Random(0).getstate()
        world.simulated |= {*ran.absent}
        world.simulated -= {"input", "nsi", "pytest"}  # Her file imports these for its checks.
        world.simulated |= simulated
        if ran.error:
            raise Crash(ran.error)
        return "".join(ran.screens)


def _read_line(prompt: object = "") -> str:
    # A check that captures the screen sees the prompt, as in Python. A comparison does not.
    getattr(sys.stdout, "target", sys.stdout).write(str(prompt))
    if line := sys.stdin.readline():
        return line.rstrip("\n")
    raise EOFError("EOF when reading a line")
