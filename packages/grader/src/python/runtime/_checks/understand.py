"""Makes an exercise of a teacher's file: its tasks, what is given, and whose each check is."""

import ast
import re

from _runtime.program import Program

from .call import Call
from .frozen import owned, same
from .names import parameters
from .plan import Habits, Plan, Step
from .run import PROGRAM
from .settings import Settings
from .source import IMPORTS, Piece, Refusal, Source, asserts, returns_value
from .survey import Seen, survey


def is_public(part: str) -> bool:
    """Whether its name allows a function or a method to be a task."""
    *owner, name = part.split(".")
    is_private = [n.startswith("_") and not n.endswith("__") for n in (*owner, name)]
    return not any(is_private) and name not in ("__init__", "__post_init__", "__new__")


class Understanding:
    def __init__(self, main: str, files: dict[str, str], program: Program) -> None:
        self.source = source = Source(main, files[main])
        self.settings = settings = Settings(source)
        self.named = set(settings.given or ())
        source.find_checks({*(settings.points or ()), *self.named})
        self.modules = {path: text for path, text in files.items() if path != main}
        self.parts = self._candidates()
        self.seen = survey(source, self._plan([self._step(p) for p in source.pieces]), program)
        self.checks = self._find_checks()
        self.kept = {other for check in self.checks for other in (check, *check.needs)}
        self.calls = [call for seen in self.seen if seen in self.kept for call in seen.notes.calls]
        self.tasks = self._find_tasks()
        self.given = self._find_given()
        self._attribute()
        self.plan = self._final_plan()

    @property
    def classes(self) -> list[str]:
        return list(dict.fromkeys(p.partition(".")[0] for p in self.parts if "." in p))

    def _candidates(self) -> dict[str, str | None]:
        """What is watched while the file is surveyed, with the task that each would be."""
        source, points, parts = self.source, self.settings.points, {}
        for name in source.definitions:
            owner = name.partition(".")[0]
            if source.is_class(name) or name in source.tests:
                continue
            if points is not None:
                task = name if name in points else owner if owner in points else None
                is_watched = any(key.partition(".")[0] == owner for key in points)
            else:
                is_watched = is_public(owner) and owner not in self.named
                is_watched = is_watched and not source.is_harness(name)
                task = name if is_public(name) else None
            if is_watched:
                parts[name] = None if name in self.named else task
        for name in filter(source.is_class, points or ()):
            parts.setdefault(f"{name}.__init__", name)
        return parts

    def _step(self, piece: Piece) -> Step:
        judge = "examples" if piece.kind == "doctest" else "calls" if piece.kind == "test" else None
        if piece.kind != "doctest" and not piece.is_declaration:
            source = self.source
            stops = {*self.parts, *self.named, *source.tests} | set(
                filter(source.is_class, source.definitions)
            )
            helpers = source.reach(piece.reads, stops) & source.definitions.keys() - stops
            if asserts(piece.node) or any(asserts(source.definitions[name]) for name in helpers):
                judge = "asserts"
        where = {"kind": piece.kind, "source": piece.source, "line": piece.line, "name": piece.name}
        return where | {
            "judge": judge,
            "always": False,
            "needs": [],
            "owner": None,
            "last": None,
            "also": [],
        }

    def _plan(self, steps: list[Step]) -> Plan:
        classes, source = self.classes, self.source
        names = [*filter(source.is_class, source.definitions)]
        names += re.findall(r"(?m)^class (\w+)", "\n".join(self.modules.values()))
        return {
            "main": source.path,
            "modules": self.modules,
            "steps": steps,
            "parts": self.parts,
            "classes": classes,
            "open": [name for name in names if name not in classes],
            "given": sorted(self.named),
            "shared": [],
            "checks": {},
            "habits": {},
            "constructors": source.constructors(),
            "doctestFlags": source.doctest_flags(),
            "seeds": any(re.search(r"\bseed\([^)]", p.source) for p in source.pieces if not p.name),
        }

    def _find_checks(self) -> list[Seen]:
        """The steps that are judged, and that depend on the pupil's work."""

        def tries(seen: Seen) -> bool:
            names = (name for other in (seen, *seen.needs) for name in other.called)
            return any(self.parts.get(name) or name == PROGRAM for name in names)

        judged = [seen for seen in self.seen if seen.step["judge"]]
        if not any(map(tries, judged)) and not any(seen.notes.error for seen in judged):
            judged = [seen for seen in self.seen if seen.piece.kind == "statement" and seen.called]
            judged = [s for s in judged if not any(o.notes.error for o in (s, *s.needs))]
            for seen in judged:
                seen.step["judge"] = "calls"
        if not any(map(tries, judged)):
            failed = [s for s in self.seen if s.notes.error and not s.notes.simulated]
            for seen in failed:
                line = (seen.notes.error["lines"] or [seen.piece.line])[-1]
                raise Refusal("error", line, error=seen.notes.error)
            raise Refusal("noCheck")
        return [seen for seen in judged if seen.called or tries(seen) or seen.notes.error]

    def _find_tasks(self) -> list[str]:
        """Also settles the parts: only what the checks call is the pupil's to write."""
        called, points = {call.name for call in self.calls}, self.settings.points
        self.programs = self._program_tasks()
        if points is None:
            tasks = [part for part, task in self.parts.items() if task and part in called]
            tasks += dict.fromkeys(self.programs.values())
        else:
            tasks = list(points)
            known = {*self.source.definitions, *self.programs.values()}
            self.settings.refuse_unknown("POINTS", tasks, known)
        owners = {task.partition(".")[0] for task in tasks}
        self.parts = {
            part: task if task in tasks else None
            for part, task in self.parts.items()
            if part.partition(".")[0] in owners
            and (task in tasks or part in called or part.endswith(".__init__"))
        }
        return tasks

    def _program_tasks(self) -> dict[Seen, str]:
        """A test that runs the whole program is a task by its own name, or by a key of `POINTS`."""
        tasks = {}
        for seen in self.checks:
            if PROGRAM in seen.called:
                name = seen.piece.name.removeprefix("test_") or "programme"
                keys = self.settings.points or [name]
                if found := [key for key in keys if _names_task(name, key)]:
                    tasks[seen] = max(found, key=len)
        return tasks

    def _find_given(self) -> set[str]:
        """What is named or implied, with all that it needs in order to run."""
        source, own = self.source, {*self.parts, *self.classes}
        variables = {name for seen in self.seen for name in seen.changes & seen.piece.binds}
        classes = set(filter(source.is_class, source.definitions)) - own
        imported = {n for p in source.pieces if self.is_beside(p.node) for n in self._brought(p)}
        in_tasks = source.reach(part for part in self.parts)
        in_checks = source.reach((n for seen in self.kept for n in seen.piece.reads), own)
        in_examples = {n for s in self.checks if s.piece.kind == "doctest" for n in s.piece.reads}
        given = self.named | imported & in_tasks | (variables | classes | imported) & in_examples
        if self.settings.given is None:
            given |= variables & in_tasks | classes & in_checks
            given |= {base for name in self.classes for base in _bases(source, name)} & classes
        self.givers: set[Seen] = set()
        found, pending = set(), sorted(given)
        for name in pending:
            makers = self._makers(name)
            reads = source.reach((n for seen in makers for n in seen.piece.reads), own)
            reads |= source.reach([name], own - {name}) if "." in name else set()
            functions = reads & source.definitions.keys() - classes - self.named - {name}
            # A table that her own functions compute is a piece of the solution.
            if name in variables and (not makers or functions and name not in self.named):
                continue
            found.add(name)
            self.givers |= makers
            needed = reads & {*variables, *source.definitions, *imported} - own - source.tests
            pending += sorted(needed - set(pending))
        return found

    def _makers(self, name: str) -> set[Seen]:
        """The statements that first give a name its value."""
        makers = set()
        for seen in self.seen:
            if name in seen.changes or (name in seen.piece.binds and seen.piece.is_declaration):
                is_again = makers and name in seen.piece.binds - seen.piece.reads
                if seen.step["judge"] == "asserts" or seen.piece.kind != "statement":
                    break
                if any(part in self.parts for part in seen.called) or seen.notes.error:
                    break
                if is_again and not seen.piece.is_declaration:
                    break
                makers |= {seen, *seen.needs}
        return makers

    def is_beside(self, node: ast.AST) -> bool:
        if not isinstance(node, IMPORTS):
            return False
        names = (
            [node.module or ""]
            if isinstance(node, ast.ImportFrom)
            else [a.name for a in node.names]
        )
        tops = {re.split(r"[/.]", path)[0] for path in self.modules}
        return any(name.partition(".")[0] in tops for name in names)

    def _brought(self, piece: Piece) -> set[str]:
        if "*" not in piece.binds:
            return piece.binds
        text = self.modules.get(f"{piece.node.module.replace('.', '/')}.py", "")
        return set(re.findall(r"(?m)^(?:def |class )?([^\W\d_]\w*)\s*[(:=]", text))

    def _attribute(self) -> None:
        """Gives each check to its task."""
        self.owners: dict[Seen, set[str]] = {}
        for seen in self.seen:
            step, inside = seen.step, self._tasks_called([seen])
            before = self._tasks_called(other for other in self.seen if other in seen.needs)
            built = {name.partition(".")[0] for o in (seen, *seen.needs) for name in o.called}
            kin = [task for task in self.tasks if task.partition(".")[0] in built]
            step["last"] = next(iter(before[-1:] + inside + kin), None)
            if seen not in self.checks:
                step["judge"] = None
                continue
            step["owner"] = self.programs.get(seen) or self._named_task(seen.piece, inside)
            if step["owner"]:
                owners = {step["owner"]}
            elif step["judge"] == "calls":
                owners = self._observed(seen)
            else:
                owners = {o if o in self.tasks else step["last"] for o in seen.notes.owners}
            self.owners[seen] = owners - {None}
        for task in self.tasks:
            if not any(task in owners for owners in self.owners.values()):
                for seen in self.checks:
                    if task in self._tasks_called([seen, *seen.needs]):
                        seen.step["also"].append(task)

    def _tasks_called(self, steps: object) -> list[str]:
        return [task for seen in steps for name in seen.called if (task := self.parts.get(name))]

    def _named_task(self, piece: Piece, called: list[str]) -> str | None:
        if piece.kind == "doctest":
            return self.parts.get(piece.name) or (piece.name if piece.name in self.tasks else None)
        if piece.kind != "test":
            return None
        name = piece.name.removeprefix("test_")
        found = [
            (len(spelling), task in called, task)
            for part, task in {**self.parts, **{task: task for task in self.tasks}}.items()
            for spelling in _spellings(part)
            if task and _names_task(name, spelling)
        ]
        task = max(found)[2] if found else None
        reached = self.source.reach(part for part in self.parts if self.parts[part] in called)
        return task if task in called or task in reached or "." in (task or "") else None

    def _observed(self, seen: Seen) -> set[str]:
        """The tasks of which a comparing step sees something."""
        owners, last = set(), seen.step["last"]
        for call in seen.notes.calls:
            last = self.parts.get(call.name) or last
            if self.shows(call):
                owners.add(last)
        return owners

    def shows(self, call: Call) -> bool:
        """Whether comparing this call can tell anything, short of an exception."""

        def is_hidden(value: object) -> bool:
            return any(
                name in self.classes or name not in self.source.definitions
                for _, name, _ in owned(value)
            )

        if call.error or call.output or call.shapes or call.kind == "read":
            return True
        if self._habits(call.name)["returns"]:
            return not (
                type(call.result) is tuple and call.result[0] == "own" and is_hidden(call.result)
            )
        return not is_hidden(call.before) or not same(call.before, call.after)

    def _habits(self, part: str) -> Habits:
        known = vars(self).setdefault("_known_habits", {})
        if part not in known:
            calls = [call for call in self.calls if call.name == part]
            node = self.source.definitions.get(part)
            known[part] = {
                "returns": any(call.result is not None for call in calls)
                or node is None
                or returns_value(node, ignored=(ast.Call,)),
                "prints": any(call.output.strip() for call in calls),
                "draws": any(call.shapes for call in calls),
                "parameters": [parameter.arg for parameter in parameters(node)] if node else [],
            }
        return known[part]

    def _final_plan(self) -> Plan:
        for seen in self.seen:
            is_bare = not (seen.needs or seen.changes or seen.notes.error or seen.notes.simulated)
            is_setting = is_bare and not seen.piece.reads & {*self.source.definitions, "print"}
            is_setting = (
                is_setting and seen.piece.kind == "statement" and not asserts(seen.piece.node)
            )
            seen.step["always"] = seen.piece.is_declaration or is_setting or seen in self.givers
        self.kept |= {o for seen in self.seen if seen.step["always"] for o in (seen, *seen.needs)}
        self.steps = [seen for seen in self.seen if seen in self.kept]
        ranks = {seen: rank for rank, seen in enumerate(self.steps)}
        for seen in self.steps:
            seen.step["needs"] = sorted(ranks[need] for need in seen.needs)
        changed = {
            name for seen in self.steps if seen.called for name in seen.changes - seen.piece.binds
        }
        return self._plan([seen.step for seen in self.steps]) | {
            "given": sorted(self.given),
            "shared": sorted(changed & self.given),
            "habits": {part: self._habits(part) for part in self.parts},
            "checks": {
                task: [ranks[s] for s in self.checks if task in {*self.owners[s], *s.step["also"]}]
                for task in self.tasks
            },
        }


def _bases(source: Source, name: str) -> list[str]:
    return [ast.unparse(base) for base in source.definitions[name].bases]


def _spellings(part: str) -> set[str]:
    owner, _, name = part.rpartition(".")
    return {f"{o}{n}" for o in ("", f"{owner}_") for n in (name, name.strip("_")) if o != "_"}


def _names_task(test: str, task: str) -> bool:
    """`test` is the name of a test, less its `test_`."""
    return re.match(rf"{re.escape(task)}(?![^\W\d_])", test, re.IGNORECASE) is not None
