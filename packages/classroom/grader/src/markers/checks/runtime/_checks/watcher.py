"""Sees what a task does while its checks run: the lines that it goes through, and what it calls."""

import ast
import inspect
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from types import CodeType, FrameType, FunctionType
from typing import TYPE_CHECKING, Self

from _runtime import guard

from . import words
from .plan import PROGRAM, Failure, Rule
from .syntax import last_name

if TYPE_CHECKING:
    from .run import Run

_monitoring = sys.monitoring
_DONE = _monitoring.DISABLE
_TOOL = 4
_CACHED = type(cache(print))
NO_RULE: Rule = {"forbidden": [], "isRecursive": False, "isDeep": False}
#: So many nested calls show that recursion does the work.
DEEP = 5


class Watcher:
    """Its own code is the pupil's or, without a copy, the teacher's, less what is given."""

    def __init__(self, run: "Run", task: str) -> None:
        self.run, self.task = run, task
        self.rule = run.plan["rules"].get(task, NO_RULE)
        self._forbidden = set(self.rule["forbidden"])
        parts = run.plan["parts"]
        self._parts = {part for part in parts if parts[part] == task} or {PROGRAM}
        others = {part for part in parts if parts[part] not in (None, task)}
        #: The other tasks and the given functions that it may not call.
        names = {name.rpartition(".")[2] for name in (*others, *run.plan["given"])}
        own = {part.rpartition(".")[2] for part in self._parts}
        self._barred = self._forbidden & names - words.BUILT_IN - own
        self._others = others
        self._use: tuple[str, int] | None = None
        self._open: Counter[int] = Counter()
        #: The most calls of one function that were under way at once, up to `DEEP`.
        self.depth = 0
        self._callbacks = {}
        if self._forbidden:
            self._callbacks |= {"LINE": self._line, "CALL": self._call}
            # Python tells of a body on the line of its `def` only where starts are watched.
            self._callbacks["PY_START"] = lambda code, offset: None if self._is_own(code) else _DONE
        if self.rule["isRecursive"]:
            self._callbacks |= dict.fromkeys(("PY_START", "PY_RESUME"), self._enter)
            self._callbacks |= dict.fromkeys(("PY_RETURN", "PY_YIELD", "PY_UNWIND"), self._leave)

    def __enter__(self) -> Self:
        # What her own tests have left in a cache would spare it every call.
        for space in self.run.cast.spaces if self.rule["isRecursive"] else ():
            for cached in (value for value in space.values() if type(value) is _CACHED):
                cached.cache_clear()
        if self._callbacks:
            events = {getattr(_monitoring.events, name): c for name, c in self._callbacks.items()}
            _monitoring.use_tool_id(_TOOL, "rules")
            for event, callback in events.items():
                _monitoring.register_callback(_TOOL, event, callback)
            _monitoring.restart_events()
            _monitoring.set_events(_TOOL, sum(events))
        return self

    def __exit__(self, *error: object) -> None:
        if self._callbacks:
            _monitoring.set_events(_TOOL, 0)
            _monitoring.free_tool_id(_TOOL)

    def breach(self, has_all_checks: bool = True) -> Failure | None:
        """The public examples alone may never need a second call."""
        is_called = any(call.name in self._parts for call in self.run.log)
        is_due = self.rule["isRecursive"] and has_all_checks and is_called
        if not self._use and (self.depth > 1 or not is_due):
            return None
        word, line = self._use or ("", 0)
        blank = {"call": "", "expected": "", "tests": []}
        return blank | {"flaw": "forbidden" if word else "iterative", "got": word, "line": line}

    @property
    def is_shallow(self) -> bool:
        """As when one call, made for show, comes before a loop."""
        return self.rule["isDeep"] and self.depth == 2

    @property
    def may_recurse(self) -> bool:
        """Whether it is written to call itself, as one that answers from memory would be."""
        chosen = (self.run.cast.chosen.get(part) for part in self._parts)
        return bool(self.run.cast.borrowed) or any(
            isinstance(node, ast.Call) and last_name(node.func) == found.name
            for found in chosen
            if found and found.node
            for node in ast.walk(found.node)
        )

    @property
    def _is_at_work(self) -> bool:
        return bool(self.run.log) and self.run.log[-1].name in self._parts

    def _is_own(self, code: CodeType) -> bool:
        plan, name = self.run.plan, code.co_qualname.partition(".<locals>")[0]
        first = name.partition(".")[0]
        # What she has rewritten of the given code is hers.
        is_given = any(n in plan["given"] and n not in self.run.cast.altered for n in (name, first))
        if is_given or code.co_filename in plan["modules"]:
            return False
        if not self.run.cast.is_teachers:
            return guard.is_hers(code)
        return code.co_filename == plan["main"] and first in self._definitions

    def _counts(self, code: CodeType) -> bool:
        """A generator goes on after the call that made it."""
        return self._is_at_work and bool(self.run.depth or code.co_flags & inspect.CO_GENERATOR)

    @cached_property
    def _definitions(self) -> set[str]:
        return {s["name"] for s in self.run.plan["steps"] if s["kind"] == "statement"}

    @cached_property
    def _nodes(self) -> dict[tuple[str, int], list[ast.AST]]:
        """By file and line. An `assert` is on each of its lines."""
        run, nodes = self.run, defaultdict(list)
        trees = [(file.path, part.node) for file in run.program.own for part in file.statements]
        for step in run.plan["steps"] if run.cast.is_teachers else ():
            if step["kind"] == "statement" and step["name"]:
                tree = ast.increment_lineno(ast.parse(step["source"]), step["line"] - 1)
                trees.append((run.plan["main"], tree))
        for path, tree in trees:
            for node in (node for node in ast.walk(tree) if hasattr(node, "lineno")):
                last = node.end_lineno if isinstance(node, ast.Assert) else node.lineno
                for line in range(node.lineno, last + 1):
                    nodes[path, line].append(node)
        return nodes

    def _line(self, code: CodeType, line: int) -> object:
        if self._use:
            return _DONE
        if code.co_name in self._barred and code.co_filename[:1] not in "/<":
            if not self._counts(code):
                return None
            self._note({code.co_name}, sys._getframe(1))
        if not self._is_own(code):
            return _DONE
        if not self._counts(code):
            return None
        frame, nodes = sys._getframe(1), self._nodes[code.co_filename, line]
        called = [node.func for node in nodes if isinstance(node, ast.Call)]
        local = {*code.co_varnames, *code.co_cellvars, *code.co_freevars}
        found = set()
        for node in nodes:
            found.update(words.of_syntax(node))
            if isinstance(node, ast.Attribute) and node not in called:
                found.add(f".{node.attr}")
            elif isinstance(node, ast.Name) and node.id not in local:
                # It may be passed on, as in `key=max`. A type may only be named: `type(x) is list`.
                value = frame.f_globals.get(node.id, frame.f_builtins.get(node.id))
                if node in called or not issubclass(type(value), type):
                    found |= self._words_of(value)
        return self._note(found, frame)

    def _call(self, code: CodeType, offset: int, function: object, first: object) -> object:
        if self._use or not self._is_own(code):
            return _DONE
        if not self._counts(code):
            return None
        found = self._words_of(function)
        if function is map:
            found |= self._words_of(first)
        return self._note(found, sys._getframe(1))

    def _words_of(self, value: object) -> set[str]:
        """What is written in the exercise only shares a name with what is forbidden."""
        value = words.unwrapped(value)
        if type(value) is FunctionType:
            is_part = value.__qualname__ in self.run.plan["parts"]
            if is_part or self._is_own(value.__code__):
                return set()
        elif issubclass(type(value), type) and value.__module__ == "__main__":
            return set()
        return words.of_value(value) - words.SYNTAX

    def _note(self, found: Iterable[str], frame: FrameType) -> object:
        """An `assert` of her own is a test, unless it does the work, as `sort` would."""
        broken = sorted(self._forbidden.intersection(found))
        if not broken:
            return _DONE
        if not {"sort", ".sort", "assert"} & {*broken} and self._is_tested(frame):
            return None
        while not self._is_own(frame.f_code) and frame.f_back:
            frame = frame.f_back
        self._use = broken[0], frame.f_lineno or 0
        return _DONE

    def _is_tested(self, frame: FrameType | None) -> bool:
        while frame:
            code = frame.f_code
            if self._is_own(code):
                kinds = {*map(type, self._nodes[code.co_filename, frame.f_lineno])}
                if ast.Assert in kinds and ast.NamedExpr not in kinds:
                    return True
            frame = frame.f_back
        return False

    def _enter(self, code: CodeType, offset: int) -> object:
        """That another task recurses says nothing of this one."""
        is_other = code.co_qualname.partition(".<locals>")[0] in self._others
        if self.depth >= DEEP or is_other or not self._is_own(code):
            return _DONE
        self._open[hash(code)] += 1
        if self._is_at_work:
            self.depth = max(self.depth, self._open[hash(code)])
        return None

    def _leave(self, code: CodeType, offset: int, outcome: object) -> None:
        if self.depth < DEEP and self._open[key := hash(code)]:
            self._open[key] -= 1
