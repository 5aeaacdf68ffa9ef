"""Runs the teacher's file once, to see what each of its steps calls, changes and needs."""

import ast
import re
from dataclasses import dataclass, field
from types import ModuleType

from _runtime import budget, world
from _runtime.program import Program

from .frozen import TOO_BIG, Freezer, owned
from .judge import Judge
from .plan import Plan, Step
from .run import STEPS_TO_CHECK, Notes, Run
from .source import Piece, Refusal, Source

_ROOM = 5_000
_CHANCE = "<random>"
_CLOCK = re.compile(r"perf_counter|process_time|timeit|\btime\(\)")


class _Everything:
    def __contains__(self, name: str) -> bool:
        return name not in ("tuple", "dict", "set", "Turtle")


@dataclass(eq=False)
class Seen:
    piece: Piece
    step: Step
    notes: Notes
    #: The variables that it binds or changes.
    changes: set[str]
    #: Whether it is written as a check, whatever it turns out to try.
    is_check: bool
    #: The earlier steps that it depends on, directly or not.
    needs: set["Seen"] = field(default_factory=set)

    @property
    def called(self) -> list[str]:
        return [call.name for call in self.notes.calls if call.kind != "read"]


def survey(source: Source, plan: Plan, program: Program) -> list[Seen]:
    run = Run(plan, Judge(None, None), program, 0)
    freeze = Freezer(_Everything(), _ROOM)
    everything: list[Seen] = []
    writers: dict[str, list[Seen]] = {}
    values: dict[str, object] = {}
    for index, (piece, step) in enumerate(zip(source.pieces, plan["steps"])):
        world.simulated.clear()
        notes = run.play(index)
        notes.simulated = set(world.simulated)
        budget.left = STEPS_TO_CHECK
        _refuse_if_endless(source, piece, step, notes)
        reads = piece.reads if piece.is_declaration else source.reach(piece.reads, source.tests)
        if isinstance(piece.node, ast.FunctionDef) and piece.is_declaration:
            reads = {n.id for n in _in_header(piece.node) if isinstance(n, ast.Name)}
        run.depth = 1
        variables = {name: value for name, value in run.namespace.items() if _is_data(name, value)}
        earlier, values = values, {name: freeze(value) for name, value in variables.items()}
        run.depth = 0
        changes = {
            name
            for name, value in values.items()
            if name in piece.binds
            or name not in earlier
            or value != earlier[name]
            or (name in reads and (value == TOO_BIG or any(owned(value))))
        }
        if notes.draws and plan["seeds"]:
            reads, changes = reads | {_CHANCE}, changes | {_CHANCE}
        seen = Seen(piece, step, notes, changes, step["judge"] is not None)
        for writer in (writer for name in reads for writer in writers.get(name, ())):
            seen.needs |= {writer, *writer.needs}
        for name in changes:
            writers[name] = [seen] if name in piece.binds else [*writers.get(name, ()), seen]
        everything.append(seen)
    run.cast.close()
    return everything


def _in_header(node: ast.FunctionDef) -> list[ast.AST]:
    return [inner for part in (node.args, *node.decorator_list) for inner in ast.walk(part)]


def _is_data(name: str, value: object) -> bool:
    return (
        not name.startswith("__")
        and not isinstance(value, (ModuleType, type))
        and (
            not callable(value)
            or type(value).__name__ not in ("function", "builtin_function_or_method")
        )
    )


def _refuse_if_endless(source: Source, piece: Piece, step: Step, notes: Notes) -> None:
    """A game that waits for its player, or a timing, is only left out."""
    if not notes.error or notes.error["kind"] not in ("timeout", "memory"):
        return
    if step["judge"] is None:
        reached = source.reach(piece.reads) & source.definitions.keys()
        nodes = [piece.node, *(source.definitions[name] for name in reached)]
        may_loop = any(isinstance(inner, ast.While) for node in nodes for inner in ast.walk(node))
        is_long = notes.error["kind"] == "timeout" and not may_loop and bool(reached)
        if notes.simulated or is_long or _CLOCK.search("\n".join(source.lines)):
            return
    raise Refusal(notes.error["kind"], (notes.error["lines"] or [piece.line])[-1])
