"""What pupils start from, for want of a subject: the given code and empty functions."""

import ast
import builtins
import copy
import inspect
import textwrap

from .names import binds_of, reads_of
from .plan import Step
from .syntax import IMPORTS, modules_of
from .understand import Understanding

_KEPT_DECORATORS = ("property", "staticmethod", "classmethod", "dataclass", "total_ordering")


def header(node: ast.FunctionDef | ast.ClassDef) -> ast.FunctionDef | ast.ClassDef:
    """Without its body, nor a decorator such as `cache` that is part of the answer."""
    kept = [d for d in node.decorator_list if any(k in ast.unparse(d) for k in _KEPT_DECORATORS)]
    return copy.replace(node, body=[ast.Pass()], decorator_list=kept)


def _opening(node: ast.FunctionDef | ast.ClassDef) -> str:
    text = ast.unparse(header(node)).removesuffix("\n    pass")
    docstring = inspect.cleandoc(ast.get_docstring(node, clean=False) or "")
    if docstring:
        docstring = docstring.replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
        start = "\n" if docstring.startswith(">>>") else ""
        end = "\n" if start or "\n" in docstring or docstring.endswith('"') else ""
        text += "\n" + indented(f'"""{start}{docstring}{end}"""')
    return text


def indented(text: str) -> str:
    return textwrap.indent(text, "    ")


class Starter:
    def __init__(self, understood: Understanding) -> None:
        self.understood, self.source, self.plan = understood, understood.source, understood.plan
        self.stages = understood.settings.stages(understood.tasks)
        names = dict.fromkeys([*self.source.shown.definitions, *self.source.definitions])
        order = {name: rank for rank, name in enumerate(names)}
        # As in her file, where a class comes before those that inherit from it.
        owners = sorted(understood.tasks, key=lambda t: order.get(t.partition(".")[0], len(order)))
        self.order = sorted(owners, key=self.stages.get)
        names = (name for name in self.plan["parts"] if name in self.source.definitions)
        #: The classes and functions that the pupil is to write.
        self.wanted = [*self.plan["classes"], *(name for name in names if "." not in name)]
        self.stubs = {} if understood.subject else self._stubs()
        self.given = [] if understood.subject else self._given()

    def methods(self, owner: str) -> list[str]:
        return [task for task in self.order if task.partition(".")[0] == owner]

    def written(self, owner: str) -> list[str]:
        """The methods that the pupil is to write."""
        parts, given = self.plan["parts"], self.plan["given"]
        return [name for name in self.source.methods(owner) if name in parts and name not in given]

    def _stubs(self) -> dict[str, str]:
        definitions, stubs = self.source.definitions, {}
        for task in self.order:
            if task in definitions and task.partition(".")[0] not in self.source.classes:
                stubs[task] = self._stub(task)
        for owner in self.plan["classes"]:
            first, *later = self.methods(owner)
            # A method stands under its own task for as long as nothing parts it from its class.
            following = self.order[self.order.index(first) + 1 :]
            joined = [task for task, other in zip(later, following) if task == other]
            stubs[first] = self._class_stub(owner, {*joined})
            stubs |= {task: indented(self._stub(task)) for task in joined if task != owner}
        return stubs

    def _stub(self, name: str) -> str:
        return f"{_opening(self.source.definitions[name])}\n    pass"

    def _class_stub(self, owner: str, left_out: set[str]) -> str:
        node, members = self.source.definitions[owner], []
        for member in node.body:
            name = f"{owner}.{getattr(member, 'name', '')}"
            if name in self.plan["given"] or self._is_constant(member, owner):
                members.append(self.source.text_of(member))
            elif name in self.written(owner) and self.source.definitions[name] is member:
                members += [self._stub(name)] * (name not in left_out)
        gap = "\n\n" if ast.get_docstring(node) else "\n"
        return _opening(node) + gap + indented("\n\n".join(members or ["pass"]))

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
            modules = modules_of(node)
            if modules & {"nsi", "pytest", "doctest"}:
                return False
            if understood.given.is_beside(node):
                return bool(understood.given.brought(node) & names)
            is_open = "*" in binds_of(node) and self._is_unbound(names)
            return is_open or bool(binds_of(node) & names) or (draws and "turtle" in modules)

        imports = [s for s in understood.steps if isinstance(s.piece.node, IMPORTS)]
        imports = {s.piece.source: s for s in imports if is_needed(s.piece.node)}
        return [seen.step for seen in dict.fromkeys([*imports.values(), *steps])]

    def _is_unbound(self, names: set[str]) -> bool:
        bound = {name for piece in self.source.pieces for name in piece.binds}
        return bool(names - bound - vars(builtins).keys())

    def pieces(self) -> list[tuple[int, str]]:
        """The starter that is made for want of a subject, by the lines of her file."""
        stubs = [(self.source.definitions[name].lineno, self.whole(name)) for name in self.wanted]
        return sorted([*((step["line"], step["source"]) for step in self.given), *stubs])

    def whole(self, name: str) -> str:
        return self._class_stub(name, set()) if name in self.source.classes else self._stub(name)

    def given_text(self) -> str:
        text = ""
        for step, before in zip(self.given, [None, *self.given]):
            if before:
                is_import = [s["source"].startswith(("import ", "from ")) for s in (before, step)]
                is_block = step["name"] or before["name"]
                text += "\n\n\n" if is_block else "\n\n" if is_import[0] != is_import[1] else "\n"
            text += step["source"]
        return text
