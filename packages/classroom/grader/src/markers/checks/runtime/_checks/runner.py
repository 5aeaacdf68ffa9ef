"""Runs one test, as `unittest` or pytest would: with its marks, its cases and its fixtures."""

import inspect
import itertools
import os
import sys
import unittest
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from types import CodeType
from typing import TYPE_CHECKING

from .fixtures import BUILT_IN, SETUPS, Partial, Unsupported
from .imitated_pytest import Fixture, Mark, Param, Skipped, marks_of

if TYPE_CHECKING:
    from .run import Run


@dataclass
class _Scope:
    """What has been set up for one test, one class or the whole file."""

    values: dict[object, object] = field(default_factory=dict)
    exits: ExitStack = field(default_factory=ExitStack)


class _Result(unittest.TestResult):
    """Keeps what stopped a test, as it was raised."""

    def __init__(self) -> None:
        super().__init__()
        self.failfast = True
        self.raised: list[BaseException] = []

    def addError(self, test: unittest.TestCase, error: tuple) -> None:
        self.raised.append(error[1])

    addFailure = addError

    def addSubTest(self, test: unittest.TestCase, subtest: object, error: tuple | None) -> None:
        self.raised += error[1:2] if error else ()

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        if not hasattr(test, "test_case"):  # A `subTest` is skipped alone.
            self.raised.append(sys.exception() or Skipped())


class Runner:
    def __init__(self, run: "Run") -> None:
        self.run = run
        #: The object whose method is the test under way, and its class.
        self.instance: object = None
        self.suite: type | None = None
        self._name = ""
        self._scopes = {"module": _Scope(), "class": _Scope()}
        self._fixtures: dict[str, tuple[Callable, Fixture]] = {}
        self._case: dict[str, object] = {}
        self._params: dict[str, object] = {}

    def play(self, definition: CodeType, name: str) -> None:
        """Raises `Skipped` if no case of it counts."""
        test = self._define(definition, name)
        suite, space = self.suite, self.run.namespace
        holders = [test, *(suite.__mro__ if suite else ())]
        marks = [mark for holder in holders for mark in marks_of(vars(holder))] + marks_of(space)
        flags = ("__unittest_skip__", "__unittest_expecting_failure__")
        if self._skips(marks) or any(getattr(h, f, False) for h in (test, suite) for f in flags):
            raise Skipped
        self._prepare()
        names = [name for name, (_, fixture) in self._fixtures.items() if fixture.autouse]
        names += [name for mark in marks if mark.name == "usefixtures" for name in mark.args]
        tables = [[*_rows(*m.args, **m.options)] for m in marks if m.name == "parametrize"]
        given = {name for table in tables for row, _ in table for name in row}
        is_bound = suite is not None and not isinstance(test, staticmethod)
        wanted = [] if self._is_case else _parameters(test)[is_bound:]
        varied = self._varied([*names, *wanted], given)
        tables += [[*_rows(name, self._fixtures[name][1].params)] for name in varied]
        has_run = False
        for rows in itertools.product(*tables):
            if not self._skips([mark for _, own in rows for mark in own]):
                values = {name: value for row, _ in rows for name, value in row.items()}
                self._case = {name: values[name] for name in given}
                self._params = {name: values[name] for name in varied}
                with suppress(Skipped):
                    self._play_case(test, names, wanted)
                    has_run = True
        if not has_run:
            raise Skipped

    def _define(self, definition: CodeType, name: str) -> Callable:
        """A method comes apart from its class, whose variables its decorators may read."""
        owner, _, self._name = name.rpartition(".")
        suite = self.run.namespace[owner] if owner else None
        if suite is not self.suite:
            self._leave("class")
        self.suite, scope = suite, dict(vars(suite)) if suite else {}
        exec(definition, self.run.namespace, scope)
        test = scope[self._name]
        if inspect.iscoroutinefunction(test) or inspect.isgeneratorfunction(test):
            raise Unsupported(f"{name} (async, yield)")
        if suite:
            setattr(suite, self._name, test)
        return test

    def close(self) -> None:
        self._leave("class")
        self._leave("module")

    @property
    def _is_case(self) -> bool:
        return self.suite is not None and issubclass(self.suite, unittest.TestCase)

    def _leave(self, scope: str) -> None:
        """No check is under way, so nothing that goes wrong here is anybody's failure."""
        outer, self.run.depth = self.run.depth, 1
        with suppress(BaseException):
            self._scopes[scope].exits.close()
        self._scopes[scope], self.run.depth = _Scope(), outer

    def _skips(self, marks: list[Mark]) -> bool:
        """A test that is expected to fail fails nobody."""
        scope = {"os": os, "sys": sys} | self.run.namespace
        for mark in marks:
            if mark.name in ("skipif", "xfail"):
                conditions = mark.args or [mark.options.get("condition", True)]
                if any(eval(c, scope) if isinstance(c, str) else c for c in conditions):
                    return True
        return any(mark.name == "skip" for mark in marks)

    def _prepare(self) -> None:
        """Each case has an object of its own, to which the class's fixtures are bound."""
        members = {}
        if self.suite:
            self.instance = self.suite(self._name) if self._is_case else self.suite()
            members = {k: v for base in self.suite.__mro__[::-1] for k, v in vars(base).items()}
        self._fixtures = {
            member.name: (member.function.__get__(owner) if owner else member.function, member)
            for owner, space in ((None, self.run.namespace), (self.instance, members))
            for member in space.values()
            if type(member) is Fixture
        }

    def _varied(self, names: list[str], given: set[str]) -> list[str]:
        """The fixtures with `params` that these bring in."""
        reached = [name for name in dict.fromkeys(names) if name in self._fixtures.keys() - given]
        for name in reached:
            needed = _parameters(self._fixtures[name][0])
            reached += [n for n in needed if n in self._fixtures.keys() - given - {*reached}]
        return [name for name in reached if self._fixtures[name][1].params is not None]

    def _play_case(self, test: Callable, names: list[str], wanted: list[str]) -> None:
        self._prepare()
        self._scopes["function"] = scope = _Scope()
        try:
            self._set_up(test)
            for name in names:
                self._value(name)
            arguments = {name: self._value(name) for name in wanted}
            if not self._is_case:
                (getattr(self.instance, self._name) if self.suite else test)(**arguments)
                return
            # All that these add to `==` is a diff, which takes minutes on long lists.
            self.instance._type_equality_funcs.clear()
            result = _Result()
            self.instance.run(result)
            for error in result.raised:
                raise error
        finally:
            scope.exits.close()

    def _set_up(self, test: Callable) -> None:
        module = type("module", (), {})()
        module.__dict__ = self.run.namespace
        owners = {"module": module, "class": self.suite}
        owners["function"] = self.instance if self.suite else module
        for first, last, span in SETUPS:
            scope, owner = self._scopes[span], owners[span]
            if first not in scope.values and first != "setUp":  # `TestCase.run` calls that one.
                scope.values[first] = None
                if first == "setUpClass" and self._is_case:
                    scope.exits.callback(owner.doClassCleanups)
                subject = test if span == "function" else owner
                _call(getattr(owner, first, None), subject)
                scope.exits.callback(_call, getattr(owner, last, None), subject)

    def _value(self, name: str, asker: Fixture | None = None) -> object:
        if name in self._case:
            return self._case[name]
        if name == "request":
            return self._request(asker)
        if name not in self._fixtures and name not in BUILT_IN:
            raise Unsupported(f"fixture {name}")
        function, fixture = self._fixtures.get(name) or (BUILT_IN[name], None)
        scope = self._scope_of(fixture)
        params = (id(self._params[other]) for other in self._varied([name], {*self._case}))
        key = (fixture or name, *params)
        if key not in scope.values:
            arguments = {other: self._value(other, fixture) for other in _parameters(function)}
            if inspect.isgeneratorfunction(function):
                scope.values[key] = scope.exits.enter_context(contextmanager(function)(**arguments))
            else:
                scope.values[key] = function(**arguments)
        return scope.values[key]

    def _scope_of(self, fixture: Fixture | None) -> _Scope:
        span = fixture.scope if fixture else "function"
        span = "function" if span == "class" and not self.suite else span
        return self._scopes.get(span, self._scopes["module"])

    def _request(self, asker: Fixture | None) -> Partial:
        param = {"param": self._params[asker.name]} if asker and asker.name in self._params else {}
        exits = self._scope_of(asker).exits
        tools = {"addfinalizer": exits.callback, "getfixturevalue": self._value}
        return Partial("request", cls=self.suite, instance=self.instance, **tools, **param)


def _rows(
    argnames: str | list[str], argvalues: object, indirect: object = False, **labels: object
) -> Iterator[tuple[dict[str, object], list[Mark]]]:
    """Each case of a `parametrize`, with its own marks."""
    if indirect:
        raise Unsupported("parametrize(indirect=…)")
    is_text = isinstance(argnames, str)
    names = argnames.replace(",", " ").split() if is_text else argnames
    for row in argvalues:
        if type(row) is not Param:
            row = Param((row,) if is_text and len(names) == 1 else row, [])
        yield dict(zip(names, row.values, strict=True)), row.marks


def _parameters(function: Callable) -> list[str]:
    """Those that name fixtures: the first ones may be for the mocks of `patch`."""
    every = inspect.signature(function).parameters.values()
    kinds = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
    names = [one.name for one in every if one.kind in kinds and one.default is one.empty]
    patches = getattr(function, "patchings", ())
    mocks = [p for p in patches if not p.attribute_name and repr(p.new) == "sentinel.DEFAULT"]
    return names[len(mocks) :]


def _call(hook: Callable | None, subject: object) -> None:
    """Its parameter is optional."""
    if hook:
        hook(*[subject][: len(_parameters(hook))])
