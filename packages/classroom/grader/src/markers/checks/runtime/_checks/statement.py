"""What pupils read of each task: its signature, its docstrings and its examples."""

import ast
import doctest
import re
from itertools import takewhile

from .examples import examples_of, why_malformed
from .starter import Starter
from .syntax import first_line, parameters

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


class Statement:
    def __init__(self, starter: Starter, asserts: dict[str, str]) -> None:
        """`asserts` has the public ones of each task."""
        self.starter, self.asserts = starter, asserts
        self.understood, self.source, self.plan = starter.understood, starter.source, starter.plan

    def introduction(self) -> str:
        return _STAMP.sub("", ast.get_docstring(self.source.shown.tree) or "")

    def about(self, task: str) -> dict:
        definitions, owner = self.source.definitions, task.partition(".")[0]
        if task not in definitions:
            tests = [s.piece for s, name in self.understood.programs.items() if name == task]
            statement = "\n\n".join(
                filter(None, (prose_of(self._shown(test.name)) for test in tests if test.name))
            )
            return {"signature": task, "statement": statement, "example": self.asserts[task]}
        shown = [task]
        if owner in self.source.classes and self.starter.methods(owner)[0] == task:
            others = [
                m for m in self.starter.written(owner) if self.plan["parts"][m] in (None, owner)
            ]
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
