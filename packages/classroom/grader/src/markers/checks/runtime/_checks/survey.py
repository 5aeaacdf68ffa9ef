"""Runs the teacher's file once, to see what each of its steps calls, changes and needs."""

import ast
from dataclasses import dataclass, field
from types import BuiltinFunctionType, FunctionType, ModuleType

from _runtime import budget, journal, world
from _runtime.program import Program

from .call import Call
from .frozen import TOO_BIG, Freezer, Frozen, owned
from .imitated_pytest import Fixture, Mark
from .judge import Judge
from .plan import Plan, Step
from .run import MAX_CALLS, STEPS_TO_CHECK, STEPS_TO_SOLVE, Notes, Run
from .source import Piece, Refusal, Source

_ROOM = 5_000
_INERT = (ModuleType, type, FunctionType, BuiltinFunctionType, Fixture, Mark)
#: Two things that steps share besides variables.
_CHANCE, _DISK = "<random>", "<disk>"


class _Everything:
    def __contains__(self, name: str) -> bool:
        return name not in ("tuple", "dict", "set", "Turtle", "function")


@dataclass(eq=False)
class Seen:
    piece: Piece
    step: Step
    notes: Notes
    #: Whether it is part of a main program that waits for its user.
    is_interactive: bool
    #: Whether it is written as a check, whatever it turns out to try.
    is_check: bool
    #: The variables that it binds or changes.
    changes: set[str] = field(default_factory=set)
    #: The earlier steps that it depends on, directly or not.
    needs: set["Seen"] = field(default_factory=set)

    @property
    def is_deliberate(self) -> bool:
        """Whether it stops by design: to wait for its user, or to exit."""
        return self.is_interactive or (self.notes.error or {}).get("type") == "SystemExit"

    @property
    def is_endless(self) -> bool:
        """A game that waits for its player is not."""
        is_spent = (self.notes.error or {}).get("kind") in ("timeout", "memory")
        return is_spent and not (self.is_interactive or self.imitated)

    @property
    def imitated(self) -> set[str]:
        """The libraries that it uses, and that are not really here."""
        return self.notes.simulated - {"input"}

    @property
    def all_calls(self) -> list[Call]:
        """With those of the steps that it needs."""
        return [call for seen in (self, *self.needs) for call in seen.notes.calls]

    @property
    def reached(self) -> set[str]:
        """What it calls, at any depth, with the steps that it needs."""
        parts = (part for seen in (self, *self.needs) for part in seen.notes.parts)
        return {*parts, *(call.name for call in self.all_calls)}

    @property
    def unseeded(self) -> str | None:
        """A function that draws at random there, from no seed of hers."""
        return min((c.name for c in self.all_calls if c.drew and not c.is_seeded), default=None)

    @property
    def called(self) -> list[str]:
        return [call.name for call in self.notes.calls if call.kind != "read"]


def survey(source: Source, plan: Plan, program: Program) -> list[Seen]:
    run = Run(plan, Judge(None, None), program, 0)
    everything: list[Seen] = []
    writers: dict[str, list[Seen]] = {}
    values: dict[str, Frozen] = {}
    unanswered: set[str] = set()
    for index, piece in enumerate(source.pieces):
        step, reads = plan["steps"][index], _reads(source, piece)
        world.simulated.clear()
        journal.written.clear()
        run.for_all = run.spent + (5 * STEPS_TO_SOLVE if step["judge"] else STEPS_TO_CHECK)
        notes = run.play(index)
        if notes.unsupported:
            raise Refusal("unsupported", piece.line, name=notes.unsupported)
        notes.simulated = set(world.simulated)
        notes.parts = set(run.involved)
        is_waiting = piece.kind == "statement" and bool(notes.simulated or reads & unanswered)
        # An imitation's answer may be what stops a task, which then waits for nobody.
        if "input" not in notes.simulated and any(call.simulated for call in notes.calls):
            is_waiting &= not step["judge"] and (notes.error or {}).get("kind") != "exception"
        if notes.is_skipped:
            step["judge"], notes.failure = None, None
            notes.calls.clear()
        if is_interactive := is_waiting and notes.error is not None:
            step["judge"] = None
            unanswered |= piece.binds
        seen = Seen(piece, step, notes, is_interactive, step["judge"] is not None)
        _refuse_if_endless(source, seen, everything)
        earlier, values = values, _values(run, source, reads | piece.binds, values)
        seen.changes = set() if piece.is_declaration else piece.binds & run.namespace.keys()
        seen.changes |= piece.binds if isinstance(piece.node, ast.Delete) else set()
        for name, value in values.items():
            is_blind = name in reads and (value == TOO_BIG or any(owned(value)))
            if is_blind or value != earlier.get(name, value):
                seen.changes.add(name)
        if plan["seeds"] and (notes.draws or any(call.drew for call in notes.calls)):
            reads.add(_CHANCE)
            seen.changes.add(_CHANCE)
        if journal.written:
            seen.changes.add(_DISK)
        if "open" in reads or "Path" in reads:
            reads.add(_DISK)
        for writer in (writer for name in reads for writer in writers.get(name, ())):
            seen.needs |= {writer, *writer.needs}
        # A check that fails for want of a value owes it to the statement that was to make it.
        for other in everything if notes.failure and seen.is_check else ():
            if other.notes.error and other.piece.binds & reads - writers.keys():
                seen.needs |= {other, *other.needs}
        for name in piece.binds:
            writers.pop(name, None)
        for name in () if notes.error and not seen.is_check else seen.changes:
            writers.setdefault(name, []).append(seen)
        everything.append(seen)
    run.close()
    return everything


def _reads(source: Source, piece: Piece) -> set[str]:
    """A definition reads little until it is called."""
    node = piece.node
    if not piece.is_declaration:
        return source.reach(piece.reads, source.tests)
    if isinstance(node, ast.ClassDef):
        headers = [*node.bases, *(getattr(member, "args", member) for member in node.body)]
        headers += [d for n in (node, *node.body) for d in getattr(n, "decorator_list", ())]
    else:
        headers = [node.args, *node.decorator_list] if isinstance(node, ast.FunctionDef) else []
    return {n.id for header in headers for n in ast.walk(header) if isinstance(n, ast.Name)}


def _values(
    run: Run, source: Source, reads: set[str], earlier: dict[str, Frozen]
) -> dict[str, Frozen]:
    """The file's variables, and those of its classes."""
    freeze, values = Freezer(_Everything(), _ROOM), {}
    run.depth, budget.left = 1, STEPS_TO_CHECK
    for name, value in run.namespace.items():
        if name in source.classes and isinstance(value, type):
            kinds = (int, float, str, list, dict, set)
            values[name] = freeze([v for v in vars(value).values() if type(v) in kinds])
        elif not name.startswith("__") and name not in source.definitions:
            if not isinstance(value, _INERT):
                values[name] = freeze(value)
        # A large table of plain values, such as a list of words, is known by its text.
        if values.get(name) == TOO_BIG and name in reads and type(value) in (list, dict, set):
            text = repr(value)
            values[name] = TOO_BIG if " object at " in text else hash(text)
        elif values.get(name) == TOO_BIG:
            values[name] = earlier.get(name, TOO_BIG)
    run.depth = 0
    return values


def _refuse_if_endless(source: Source, seen: Seen, earlier: list[Seen]) -> None:
    """A main program is only left out, unless a check reads what it was to compute."""
    if not seen.is_check or not (seen.notes.error or seen.notes.failure):
        return
    reads = source.reach(seen.piece.reads)
    for other in (*(o for o in earlier if o.piece.binds & reads), seen):
        if not other.is_endless:
            continue
        error = other.notes.error
        if error["kind"] == "timeout" and len(other.notes.calls) >= MAX_CALLS:
            raise Refusal("tooManyCalls", other.piece.line, limit=MAX_CALLS)
        raise Refusal(error["kind"], (error["lines"] or [other.piece.line])[-1])
