"""The code that pupils are given: what is named or implied, with all that it needs to run."""

import ast
import re
from typing import TYPE_CHECKING

from .names import binds_of, reads_of
from .source import Source
from .survey import Seen
from .syntax import IMPORTS, modules_of, statements

if TYPE_CHECKING:
    from .understand import Understanding


class Given:
    def __init__(self, understood: "Understanding") -> None:
        self._understood, source = understood, understood.source
        self.names: set[str] = set()
        self.steps: set[Seen] = set()
        self._own = own = {*understood.parts, *understood.classes}
        assigned = (seen for seen in understood.seen if not seen.piece.is_declaration)
        self.variables = {name for seen in assigned for name in seen.changes & seen.piece.binds}
        self._classes = source.classes - own
        self._imported = self._of(source)
        pending = sorted(self._first_names())
        for name in pending:
            makers = self._makers(name)
            reads = source.reach((n for seen in makers for n in seen.piece.reads), own)
            reads |= source.reach([name], own - {name}) if "." in name else set()
            functions = reads & source.definitions.keys() - self._classes - understood.named
            # With no subject to show it, a table that her functions compute is a solution.
            is_secret = functions and not understood.subject
            if name in self.variables - understood.named and (is_secret or not makers):
                continue
            self.names.add(name)
            self.steps |= makers
            known = {*self.variables, *source.definitions, *self._imported}
            if understood.subject:
                known &= {*understood.subject.given, *self._of(understood.subject.source)}
            pending += sorted(reads & known - own - source.tests - set(pending))

    def _first_names(self) -> set[str]:
        understood, source = self._understood, self._understood.source
        in_tasks = source.reach(understood.parts)
        in_checks = source.reach((n for s in understood.kept for n in s.piece.reads), self._own)
        examples = (seen.piece for seen in understood.checks if seen.piece.kind == "doctest")
        in_examples = {name for piece in examples for name in piece.reads}
        for node in (source.definitions[name] for name in understood.classes):
            fields = (m for m in node.body if isinstance(m, (ast.Assign, ast.AnnAssign)))
            in_tasks |= {name for member in fields for name in reads_of(member)}
        names = understood.named | self._imported & in_tasks
        names |= (self.variables | self._classes | self._imported) & in_examples
        bases = (base for name in understood.classes for base in source.definitions[name].bases)
        names |= {ast.unparse(base) for base in bases} & self._classes
        if understood.settings.given is None:
            names |= self.variables & in_tasks
            names |= {
                name for name in self._classes & in_checks if name[0] != "_" or name in in_tasks
            }
        if subject := understood.subject:
            # What nothing reads may be a window, which marking has no need to open.
            idle = {n for n in understood.named if source.reach([n]) & self.variables}
            names -= idle - in_tasks - in_checks
            names &= {*subject.given, *(understood.settings.given or ())} | self._of(subject.source)
        return names

    def _of(self, source: Source) -> set[str]:
        """The names that a file imports from her modules."""
        return {n for p in source.pieces if self.is_beside(p.node) for n in self.brought(p.node)}

    def _makers(self, name: str) -> set[Seen]:
        """The statements that first give a name its value."""
        makers, parts = set(), self._understood.parts
        for seen in self._understood.seen:
            piece = seen.piece
            if piece.is_declaration and name in piece.binds:
                makers = {seen, *seen.needs}
            elif name in seen.changes and name not in self._understood.source.definitions:
                is_again = makers and name in piece.binds - piece.reads
                is_trial = seen.is_check or any(parts.get(part) for part in seen.called)
                if is_again or is_trial or seen.notes.error:
                    break
                makers |= {seen, *seen.needs}
        return makers

    def is_beside(self, node: ast.AST) -> bool:
        """Whether it imports one of the teacher's own modules."""
        tops = {re.split(r"[/.]", path)[0] for path in self._understood.modules}
        return isinstance(node, IMPORTS) and bool(modules_of(node) & tops)

    def brought(self, node: ast.stmt) -> set[str]:
        """The names that an import of her modules binds, through any chain of `*`."""
        names, pending = binds_of(node), [node]
        modules = dict(self._understood.modules)
        for other in pending:
            if isinstance(other, ast.ImportFrom) and "*" in binds_of(other):
                stem = (other.module or "").replace(".", "/")
                for path in modules.keys() & {f"{stem}.py", f"{stem}/__init__.py"}:
                    body = statements(modules.pop(path))
                    names |= binds_of(ast.Module(body, []))
                    pending += body
        return names - {"*"}
