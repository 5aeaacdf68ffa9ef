"""What pupils may see of the file: statements, examples, empty functions and the given code."""

import ast
import builtins
import copy
import doctest
import inspect
import re
import textwrap
from itertools import takewhile

from .examples import examples_of, why_malformed
from .names import binds_of, parameters, reads_of
from .plan import Plan, Step, step_of
from .public import public_asserts
from .source import IMPORTS, Source, first_line
from .understand import Understanding

_KEPT_DECORATORS = ("property", "staticmethod", "classmethod", "dataclass", "total_ordering")
#: What announced the examples, which are shown apart.
_HEADING = re.compile(r"\s*^\W*(ex[ea]mples?|tests?)\W*\Z", re.IGNORECASE | re.MULTILINE)
#: Markdown would join a line such as "Sortie : un entier" to the one above.
_LABEL = re.compile(r"(?<=\S)\n(?= *([:@]\w|[\w ()'’]{1,25}:))")
#: What Spyder writes at the top of every new file.
_STAMP = re.compile(r"^(Created on \w{3} \w{3} .*\d{4}|@author:.*)$", re.MULTILINE)
_split = doctest.DocTestParser().parse


def prose_of(node: ast.AST | None) -> str:
    text = node and ast.get_docstring(node) or ""
    if why_malformed(text):
        return text
    parts = [part.strip("\n") for part in _split(text) if isinstance(part, str)]
    prose = "\n\n".join(part for part in parts if part.strip()).strip()
    return _LABEL.sub("  \n", _HEADING.sub("", prose) if len(parts) > 1 else prose)


def session_of(text: str) -> str:
    """The examples of a docstring, as at Python's prompt."""
    return "".join(
        ">>> " + example.source.rstrip("\n").replace("\n", "\n... ") + "\n" + example.want
        for example in examples_of(text)
    ).rstrip()


def _header(node: ast.FunctionDef | ast.ClassDef) -> ast.FunctionDef | ast.ClassDef:
    """Without its body, nor a decorator such as `cache` that is part of the answer."""
    header = copy.copy(node)
    header.body = [ast.Pass()]
    kept = [d for d in node.decorator_list if any(k in ast.unparse(d) for k in _KEPT_DECORATORS)]
    header.decorator_list = kept
    return header


def _opening(node: ast.FunctionDef | ast.ClassDef) -> str:
    text = ast.unparse(_header(node)).removesuffix("\n    pass")
    docstring = inspect.cleandoc(ast.get_docstring(node, clean=False) or "")
    if docstring:
        docstring = docstring.replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
        start = "\n" if docstring.startswith(">>>") else ""
        end = "\n" if start or "\n" in docstring or docstring.endswith('"') else ""
        text += "\n" + _indented(f'"""{start}{docstring}{end}"""')
    return text


def _indented(text: str) -> str:
    return textwrap.indent(text, "    ")


def _statement(name: str, source: str) -> Step:
    return step_of("statement", name, source, always=True)


class Handout:
    def __init__(self, understood: Understanding, examples: int) -> None:
        self.understood = understood
        self.source: Source = understood.source
        self.plan: Plan = understood.plan
        self.stages = understood.settings.stages(understood.tasks)
        names = dict.fromkeys([*self.source.shown.definitions, *self.source.definitions])
        order = {name: rank for rank, name in enumerate(names)}
        # As in her file, where a class comes before those that inherit from it.
        owners = sorted(understood.tasks, key=lambda t: order.get(t.partition(".")[0], len(order)))
        self.order = sorted(owners, key=self.stages.get)
        self.asserts = {task: public_asserts(understood, task, examples) for task in self.order}
        self.stubs = {} if understood.subject else self._stubs()
        self.given = self._in_subject() if understood.subject else self._given()

    def introduction(self) -> str:
        return _STAMP.sub("", ast.get_docstring(self.source.shown.tree) or "")

    def tasks(self) -> list[dict]:
        points = self.understood.points
        return [
            {"id": task, "points": points.get(task, 1), "stage": self.stages[task]}
            | {"stub": self.stubs.get(task, "")}
            | self._about(task)
            for task in self.order
        ]

    def _about(self, task: str) -> dict:
        definitions, owner = self.source.definitions, task.partition(".")[0]
        if task not in definitions:
            tests = [s.piece for s, name in self.understood.programs.items() if name == task]
            statement = "\n\n".join(
                filter(None, (prose_of(self._shown(test.name)) for test in tests if test.name))
            )
            return {"signature": task, "statement": statement, "example": self.asserts[task]}
        shown = [task]
        if owner in self.source.classes and self._methods(owner)[0] == task:
            others = [m for m in self._written(owner) if self.plan["parts"][m] in (None, owner)]
            shown = list(dict.fromkeys([owner, *others, task]))
        shown = [name for name in shown if name == task or self._shown(name)]
        texts = [prose_of(self._shown(name)) or self._comment_on(name) for name in shown]
        is_alone = shown == [task] or (shown == [owner, task] and not texts[0])
        if not is_alone:
            texts = [self._entry(name, text, task) for name, text in zip(shown, texts)]
        sessions = [session_of(ast.get_docstring(n) or "") for n in map(self._shown, shown) if n]
        return {
            "signature": self._signature(task),
            "statement": "\n\n".join(filter(None, texts)),
            "example": "\n".join(filter(None, [*sessions, self.asserts[task]])),
        }

    def _shown(self, name: str) -> ast.AST | None:
        """The definition as pupils read it."""
        return self.source.shown.definitions.get(name)

    def _comment_on(self, name: str) -> str:
        """In a subject, the comment just above a definition."""
        node = self.understood.subject and self._shown(name)
        above = self.source.shown.lines[: first_line(node) - 1] if node else []
        lines = takewhile(lambda line: line.lstrip().startswith("#"), reversed(above))
        return "\n".join(line.strip(" \t#") for line in reversed([*lines])).strip()

    def _signature(self, name: str) -> str:
        """Of one that the subject lacks, only the names."""
        node = self._shown(name)
        if name in self.source.classes:
            return f"class {name}"
        if not isinstance(node, ast.FunctionDef):
            return f"{name}({', '.join(p.arg for p in parameters(self.source.definitions[name]))})"
        returns = f" -> {ast.unparse(node.returns)}" if node.returns else ""
        return f"{name}({ast.unparse(node.args)}){returns}"

    def _entry(self, name: str, text: str, task: str) -> str:
        """One of several docstrings under one heading."""
        if name == task == name.partition(".")[0] or not (text or "." in name):
            return text
        return f"`{self._signature(name)}`  \n{text}".rstrip()

    def _methods(self, owner: str) -> list[str]:
        return [task for task in self.order if task.partition(".")[0] == owner]

    def _written(self, owner: str) -> list[str]:
        """The methods that the pupil is to write."""
        parts, given = self.plan["parts"], self.plan["given"]
        return [name for name in self.source.methods(owner) if name in parts and name not in given]

    def _stubs(self) -> dict[str, str]:
        definitions, stubs = self.source.definitions, {}
        for task in self.order:
            if task in definitions and task.partition(".")[0] not in self.source.classes:
                stubs[task] = self._stub(task)
        for owner in self.plan["classes"]:
            first, *later = self._methods(owner)
            # A method stands under its own task for as long as nothing parts it from its class.
            following = self.order[self.order.index(first) + 1 :]
            joined = [task for task, other in zip(later, following) if task == other]
            stubs[first] = self._class_stub(owner, {*joined})
            stubs |= {task: _indented(self._stub(task)) for task in joined if task != owner}
        return stubs

    def _stub(self, name: str) -> str:
        return f"{_opening(self.source.definitions[name])}\n    pass"

    def _class_stub(self, owner: str, left_out: set[str]) -> str:
        node, members = self.source.definitions[owner], []
        for member in node.body:
            name = f"{owner}.{getattr(member, 'name', '')}"
            if name in self.plan["given"] or self._is_constant(member, owner):
                members.append(self.source.text_of(member))
            elif name in self._written(owner) and self.source.definitions[name] is member:
                members += [self._stub(name)] * (name not in left_out)
        gap = "\n\n" if ast.get_docstring(node) else "\n"
        return _opening(node) + gap + _indented("\n\n".join(members or ["pass"]))

    def _is_constant(self, member: ast.stmt, owner: str) -> bool:
        """A class's variable, unless it is a method by another name or her code computes it."""
        if not isinstance(member, (ast.Assign, ast.AnnAssign)):
            return False
        own = {*self.source.definitions, *self.understood.given.variables} - {*self.plan["given"]}
        own |= {method.partition(".")[2] for method in self.source.methods(owner)}
        is_lambda = isinstance(member.value, ast.Lambda)
        return not (is_lambda or member.value and reads_of(member.value) & own)

    def _given(self) -> list[Step]:
        """With the imports that it, the examples and the empty functions rely on."""
        understood = self.understood
        steps = [
            s
            for s in understood.steps
            if s in understood.given.steps and s.piece.name not in self.plan["classes"]
        ]
        names = {name for seen in steps for name in seen.piece.reads} | understood.given.names
        names |= {n for s in understood.checks if s.piece.kind == "doctest" for n in s.piece.reads}
        stubs = ast.parse("\n".join(self.stubs.values()))
        names |= {node.id for node in ast.walk(stubs) if isinstance(node, ast.Name)}
        draws = any(habits["draws"] for habits in self.plan["habits"].values())

        def is_needed(node: ast.AST) -> bool:
            modules = {getattr(node, "module", None), *(alias.name for alias in node.names)}
            if modules & {"nsi", "pytest", "doctest"}:
                return False
            if understood.given.is_beside(node):
                return bool(understood.given.brought(node) & names)
            is_open = "*" in modules and self._is_unbound(names)
            return is_open or bool(binds_of(node) & names) or (draws and "turtle" in modules)

        imports = [s for s in understood.steps if isinstance(s.piece.node, IMPORTS)]
        imports = {s.piece.source: s for s in imports if is_needed(s.piece.node)}
        return [seen.step for seen in dict.fromkeys([*imports.values(), *steps])]

    def _in_subject(self) -> list[Step]:
        """The given code, in the subject's own words."""
        given = {ast.dump(seen.piece.node) for seen in self.understood.given.steps}
        names = {*self.plan["given"]}
        return [
            _statement(piece.name, piece.source)
            for piece in self.source.shown.pieces
            if isinstance(piece.node, IMPORTS)
            or piece.name in names
            or ast.dump(piece.node) in given
        ]

    def _placeholder(self, name: str) -> str:
        """For the pupil's function or class to take the place of."""
        node = self.source.definitions[name]
        if not self.understood.subject:
            return (
                self._class_stub(name, set()) if name in self.source.classes else self._stub(name)
            )
        if name in self.source.classes:
            methods = "\n".join(map(self._placeholder, self._written(name)))
            return f"class {name}:\n{_indented(methods or 'pass')}"
        decorators = "".join(f"@{ast.unparse(d)}\n" for d in _header(node).decorator_list)
        return f"{decorators}def {node.name}(*_): pass"

    def _is_unbound(self, names: set[str]) -> bool:
        bound = {name for piece in self.source.pieces for name in piece.binds}
        return bool(names - bound - vars(builtins).keys())

    def pieces(self) -> list[tuple[int, str]]:
        """The starter that is made for want of a subject, by the lines of her file."""
        definitions = self.source.definitions
        stubs = [(definitions[name].lineno, self._placeholder(name)) for name in self._wanted()]
        return sorted([*((step["line"], step["source"]) for step in self.given), *stubs])

    def _wanted(self) -> list[str]:
        """The classes and functions that the pupil is to write."""
        names = (name for name in self.plan["parts"] if name in self.source.definitions)
        return [*self.plan["classes"], *(name for name in names if "." not in name)]

    def given_text(self) -> str:
        text = ""
        if self.understood.subject:
            return text
        for step, before in zip(self.given, [None, *self.given]):
            if before:
                is_import = [s["source"].startswith(("import ", "from ")) for s in (before, step)]
                is_block = step["name"] or before["name"]
                text += "\n\n\n" if is_block else "\n\n" if is_import[0] != is_import[1] else "\n"
            text += step["source"]
        return text

    def public_plan(self) -> Plan:
        """Only the examples, with nothing that the starter does not hold."""
        plan = self.plan
        steps = [step | {"always": True} for step in self.given]
        steps += [_statement(n, self._placeholder(n)) for n in self._wanted()]
        hidden = {n for piece in self.source.pieces for n in piece.binds}
        hidden -= {n for step in steps for n in binds_of(ast.parse(step["source"]))}
        ranks = {}
        for rank, seen in enumerate(self.understood.steps):
            is_example = seen.step["judge"] == "examples" and seen.piece.is_public
            if is_example and not reads_of(seen.piece.node) & hidden:
                ranks[rank] = len(steps)
                steps.append(seen.step)
        checks = {t: [ranks[r] for r in own if r in ranks] for t, own in plan["checks"].items()}
        for task, text in self.asserts.items():
            if text:
                checks[task].append(len(steps))
                read = reads_of(ast.parse("".join(e.source for e in examples_of(text))))
                about = {"owner": task, "variables": sorted(read & {*plan["variables"]})}
                steps.append(step_of("doctest", task, text, judge="examples", **about))
        return plan | {
            "steps": [step | {"needs": []} for step in steps],
            "modules": {},
            "program": "",
            "helpers": [],
            "compared": [],
            "constructors": {n: c for n, c in plan["constructors"].items() if n in plan["given"]},
            "checks": checks,
        }
