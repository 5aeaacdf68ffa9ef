"""Makes an exercise of a teacher's file: its checks, its tasks, and the plan to mark them by."""

import ast
from collections.abc import Iterable

from _runtime.program import Program

from .call import Call
from .frozen import kind_of, owned, same
from .given import Given
from .habits import habits_of
from .inlining import aliases, inlined
from .ownership import MAIN, attribute, points_of, program_tasks
from .plan import PROGRAM, Papers, Plan, Step, step_of
from .questions import candidates, extras, free_constants, is_public, owner_of, unchecked
from .rules import rules_of
from .settings import Settings
from .sorting import find_checks, is_harness, is_ignored_test
from .source import Piece, Refusal, Source
from .subject import Subject, refuse_unwritten
from .survey import Seen, survey
from .syntax import asserts, calls_to, statements


def _has_run(seen: Seen) -> bool:
    """To its end, or as far as an imitated library lets it."""
    return not any(
        other.notes.error and (other.is_interactive or not other.imitated)
        for other in (seen, *seen.needs)
    )


class Understanding:
    def __init__(self, papers: Papers, program: Program) -> None:
        self.has_own_tests, self.is_codex = papers["hasOwnTests"], papers["isCodex"]
        #: What only the solution has, and nothing asks for.
        self.extras: list[str] = []
        tests = {*range(papers["testsFrom"], papers["subjectFrom"]), *papers["hidden"]}
        text = inlined(papers["text"], [*papers["ownModules"], *aliases(papers, tests)], tests)
        self.source = source = Source(papers["main"], text, tests)
        self.subject = Subject(papers, source) if "subject" in papers else None
        self.variables = self.subject.variables if self.subject else set()
        if not self.subject:
            refuse_unwritten(piece.node for piece in source.repeated)
        self.settings = settings = Settings(source)
        self.named = set(settings.given or ())
        find_checks(source, {*(settings.points or ()), *self.named}, papers["moduleEnds"])
        self.modules, self._own_modules = papers["modules"], papers["ownModules"]
        self.parts = candidates(self)
        self.named |= self._given_functions()
        self.seen = survey(source, self._plan([self._step(p) for p in source.pieces]), program)
        self._absent = [seen for seen in self.seen if seen.notes.absent]
        #: For each printed call that is compared, the tasks that have checks of their own.
        self.asserted: dict[Seen, set[str]] = {}
        #: The steps that cannot be compared, with a function that draws at random in each.
        self.unsteady = {s: name for s in self.seen if (name := s.unseeded)}
        self.checks = self._find_checks()
        self.kept = {other for check in self.checks for other in (check, *check.needs)}
        kept = [seen for seen in self.seen if seen in self.kept]
        self.calls = [call for seen in kept for call in seen.notes.calls]
        self.programs = program_tasks(self.checks, settings.points)
        self.tasks = self._find_tasks()
        self.habits = {p: habits_of(p, self._function(p), kept) for p in self.parts}
        self.given = Given(self)
        self.open = self._open(self.given.names)
        owners = attribute(self)
        self.points = settings.points or points_of(self, papers["cells"], owners)
        self.tasks += [task for task in self.points if task not in self.tasks]
        if self.subject and not (self.points or self.programs):
            self.tasks += [MAIN] * self.subject.asks_for_program(self.tasks)
        self._refuse_if_idle()
        self.plan = self._final_plan(owners)

    @property
    def classes(self) -> list[str]:
        """Those that are the pupil's to write."""
        return list(dict.fromkeys(p.partition(".")[0] for p in self.parts if "." in p))

    def checks_of(self, task: str) -> list[Seen]:
        return [self.steps[rank] for rank in self.plan["checks"][task]]

    def shows(self, call: Call) -> bool:
        """Whether comparing this call can tell anything."""

        def is_hidden(value: object) -> bool:
            return any(name not in self.open for _, name, _ in owned(value))

        if call.error or call.shapes or call.files or call.name not in self.habits:
            return True
        if call.output and self.habits[call.name]["prints"]:
            return True
        if self.habits[call.name]["returns"]:
            return call.gives_items or not (
                kind_of(call.result) == "own" and is_hidden(call.result)
            )
        return not is_hidden(call.before) or not same(call.before, call.after)

    def absence_behind(self, seen: Seen) -> Refusal | None:
        """The import of a module that is not there, if this step may lean on it."""
        reads = self.source.reach(n for other in (seen, *seen.needs) for n in other.piece.reads)
        for other in self._absent:
            if other is seen or other.piece.binds & {*reads, "*"}:
                return Refusal("absentModule", other.piece.line, name=other.notes.absent)
        return None

    def _function(self, part: str) -> ast.FunctionDef | None:
        return None if part in self.variables else self.source.definitions.get(part)

    def _given_functions(self) -> set[str]:
        """Those that the subject has as the solution does, but for checks and a main program."""
        source = self.source
        names = self.subject.given & source.definitions.keys() if self.subject else set()
        names -= {*source.tests, *source.classes, *self.parts}
        return {name for name in names if "." not in name and not is_harness(source, name)}

    def _step(self, piece: Piece) -> Step:
        source = self.source
        judge = {"doctest": "examples", "test": "calls"}.get(piece.kind)
        variables = []
        if piece.kind != "doctest" and not piece.is_declaration:
            stops = {*self.parts, *self.named, *source.tests, *source.classes}
            reads = source.reach(piece.reads, stops)
            nodes = [source.definitions[name] for name in reads & source.definitions.keys() - stops]
            methods = (m for suite in source.support.values() for m in suite.body)
            nodes += [m for m in methods if calls_to(getattr(m, "name", "."), piece.node)]
            asked = reads & self.variables & self.parts.keys()
            if any(map(asserts, [piece.node, *nodes])):
                judge = "asserts"
            variables = sorted(asked if judge == "asserts" else asked & source.classes)
        where = piece.kind, piece.name, piece.source, piece.line
        return step_of(*where, judge=judge, variables=variables)

    def _open(self, given: Iterable[str]) -> list[str]:
        """The classes whose objects are the teacher's: given, built by her checks, or imported."""
        source, own = self.source, {*self.parts, *self.classes}
        tried = (
            name for piece in source.pieces if not piece.is_declaration for name in piece.reads
        )
        classes = source.reach([*tried, *given], own) & source.classes - own
        imported = (node for text in self.modules.values() for node in statements(text))
        return sorted(classes) + [node.name for node in imported if isinstance(node, ast.ClassDef)]

    def _plan(self, steps: list[Step]) -> Plan:
        source = self.source
        text = "\n".join(source.lines)
        seedings = calls_to("seed", *(piece.node for piece in source.pieces if not piece.name))
        return {
            "aliases": {},
            "main": source.path,
            "modules": self.modules,
            "ownModules": self._own_modules,
            "program": source.without_tests() if PROGRAM in text else "",
            "steps": steps,
            "parts": self.parts,
            "variables": sorted(self.variables & self.parts.keys()),
            "classes": self.classes,
            "open": self._open(self.named),
            "families": {name: source.ancestor(name, self.classes) for name in self.classes},
            "given": sorted(self.named),
            "helpers": [],
            "shared": [],
            "checks": {},
            "compared": [],
            "seeded": [],
            "habits": {},
            "rules": {},
            "doctestFlags": source.doctest_flags(),
            "seeds": any(call.args or call.keywords for call in seedings),
        }

    def _tries(self, seen: Seen) -> bool:
        """Whether it depends on the pupil's work."""
        return any(self.parts.get(name) or name == PROGRAM for name in seen.reached)

    def _find_checks(self) -> list[Seen]:
        """The steps that are judged. With none, every call that the file makes is compared."""
        judged = [seen for seen in self.seen if seen.step["judge"]]
        if any(self._tries(seen) or seen.notes.error for seen in judged):
            self._only_printed(judged)
        else:
            for seen in self.seen:
                is_run = seen.piece.kind == "statement" and seen.called and _has_run(seen)
                seen.step["judge"] = "calls" if is_run else None
        self.unsteady = {s: n for s, n in self.unsteady.items() if s.step["judge"] == "calls"}
        judged = (seen for seen in self.seen if seen.step["judge"] and seen not in self.unsteady)
        return [seen for seen in judged if seen.called or self._tries(seen) or seen.notes.error]

    def _only_printed(self, judged: list[Seen]) -> None:
        """A statement that shows what a function gives is compared, where no check calls it."""
        tasks = {self.parts.get(call.name) for seen in judged for call in seen.all_calls}
        shown = [s for s in self.seen if "print" in self.source.reach(s.piece.reads) or s.imitated]
        shown = {other for seen in shown if _has_run(seen) for other in (seen, *seen.needs)}
        for seen in shown:
            names = (call.name for call in seen.notes.calls if self._is_question(call))
            is_new = any(self.parts.get(name) not in (None, *tasks) for name in names)
            if is_new and not seen.step["judge"]:
                seen.step["judge"], self.asserted[seen] = "calls", tasks

    def _is_question(self, call: Call) -> bool:
        """A procedure with no statement only serves the demonstration, as `__str__` does."""
        node = self.source.definitions.get(call.name)
        if node is None or call.name.endswith("__"):
            return False
        return call.result is not None or bool(call.simulated or ast.get_docstring(node))

    def _refuse_if_idle(self) -> None:
        """Her subject or `POINTS` may ask what no check tries."""
        if self.subject and not self.tasks:
            raise Refusal("noTask")
        is_broken = any(seen.is_check and seen.notes.error for seen in self.seen)
        if not any(map(self._tries, self.checks)):
            if is_broken or not (self.subject or self.settings.points):
                raise self._why_no_check()

    def _why_no_check(self) -> Refusal:
        for seen in self.seen:
            error = seen.notes.error
            if (error or seen.is_check) and (absence := self.absence_behind(seen)):
                return absence
            if seen.is_endless:
                return Refusal(error["kind"], (error["lines"] or [seen.piece.line])[-1])
            if error and error["kind"] == "exception" and not seen.is_deliberate:
                return Refusal("error", (error["lines"] or [seen.piece.line])[-1], error=error)
        for piece in filter(is_ignored_test, self.source.pieces):
            return Refusal("ignoredTest", piece.line, name=piece.node.name)
        for seen, name in self.unsteady.items():
            return Refusal("chance", seen.piece.line, name=name)
        is_read = self.has_own_tests and not self.subject and not self.parts
        kind = "onlyVariables" if is_read and any(s.is_check for s in self.seen) else "noCheck"
        return next(iter(self.source.malformed), Refusal(kind))

    def _find_tasks(self) -> list[str]:
        """Also settles the parts: only what the checks call is the pupil's to write."""
        called, points = {call.name for call in self.calls}, self.settings.points
        free = free_constants(self) if points is None else set()
        if points is None:
            tasks = [part for part, task in self.parts.items() if task and part in called]
            tasks = list(dict.fromkeys([*tasks, *self.programs.values()]))
            left = unchecked(self, tasks)
            self.extras = extras(self, left)
            tasks = dict.fromkeys([*tasks, *left, *sorted(self.variables)])
            tasks = [task for task in tasks if task not in {*free, *self.extras}]
        else:
            tasks = list(points)
            known = {*self.source.definitions, *self.programs.values(), *self.variables, MAIN}
            self.settings.refuse_unknown("POINTS", tasks, known)
        owners = {*map(owner_of, tasks), *free}
        self.parts = {
            part: task if task in tasks else None
            for part, task in self.parts.items()
            if part.partition(".")[0] in owners
            and (
                part in called
                or part in tasks
                or part.endswith(".__init__")
                or task in tasks
                and is_public(part)
            )
        }
        return tasks

    def _is_setting(self, seen: Seen) -> bool:
        """Such as `turtle.colormode(255)`: what it changes cannot be seen, so it always runs."""
        piece, notes = seen.piece, seen.notes
        if seen.needs or seen.changes or notes.error or notes.simulated or seen.is_check:
            return False
        return not piece.reads & {*self.source.definitions, "print"}

    def _helpers(self) -> list[str]:
        pieces = [seen.piece for seen in self.steps]
        functions = {p.name for p in pieces if p.is_declaration and p.name} - self.source.classes
        reads = (
            n for p in pieces if not (p.is_declaration and p.name in functions) for n in p.reads
        )
        needed = self.source.reach([*reads, *self.given.names], self.parts)
        return sorted(functions - needed - self.parts.keys())

    def _final_plan(self, owners: dict[Seen, set[str]]) -> Plan:
        for seen in self.seen:
            is_basic = seen.piece.is_declaration or seen in self.given.steps
            seen.step["always"] = (is_basic and not seen.notes.error) or self._is_setting(seen)
        self.kept |= {o for seen in self.seen if seen.step["always"] for o in (seen, *seen.needs)}
        self.steps = [seen for seen in self.seen if seen in self.kept]
        ranks = self.ranks = {seen: rank for rank, seen in enumerate(self.steps)}
        for seen in self.steps:
            seen.step["needs"] = sorted(ranks[need] for need in seen.needs)
        changed = {name for s in self.steps if s.called for name in s.changes - s.piece.binds}
        return self._plan([seen.step for seen in self.steps]) | {
            "given": sorted(self.given.names),
            "open": self.open,
            "helpers": self._helpers(),
            "shared": sorted(changed & self.given.names - self.source.classes),
            "habits": self.habits,
            "rules": rules_of(self.settings, self.tasks),
            "checks": {t: [ranks[s] for s in self.checks if t in owners[s]] for t in self.tasks},
        }
