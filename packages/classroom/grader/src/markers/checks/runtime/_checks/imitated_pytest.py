"""What `import pytest` gives a teacher's tests. runner.py reads its marks and fixtures."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import ModuleType
from typing import TYPE_CHECKING, NoReturn

from .approx import Approx
from .fixtures import Partial

if TYPE_CHECKING:
    from .run import Run

type Kinds = type[BaseException] | tuple[type[BaseException], ...]


class Failed(BaseException):
    """As in pytest, no `except Exception` catches it."""


class Skipped(BaseException):
    pass


@dataclass
class Mark:
    name: str
    args: tuple = ()
    options: dict[str, object] = field(default_factory=dict)

    def __call__(self, *args: object, **options: object) -> object:
        if len(args) != 1 or options or not callable(args[0]):
            # A generator of cases serves every test of a class.
            args = [[*value] if isinstance(value, Iterator) else value for value in args]
            return Mark(self.name, (*self.args, *args), self.options | options)
        args[0].pytestmark = [*marks_of(vars(args[0])), self]
        return args[0]


@dataclass
class Param:
    values: Iterable[object]
    marks: list[Mark]


@dataclass(eq=False)
class Fixture:
    function: Callable
    name: str
    scope: str
    params: list[object] | None
    autouse: bool


def marks_of(space: Mapping[str, object]) -> list[Mark]:
    return _listed(space.get("pytestmark", ()))


def _listed(marks: Mark | Iterable[Mark]) -> list[Mark]:
    return [marks] if type(marks) is Mark else [*marks]


def _param(*values: object, marks: Mark | Iterable[Mark] = (), id: object = None) -> Param:
    return Param(values, _listed(marks))


def _fixture(
    function: Callable | None = None,
    *,
    scope: str = "function",
    params: Iterable[object] | None = None,
    autouse: bool = False,
    ids: object = None,
    name: str | None = None,
) -> object:
    def declare(function: Callable) -> Fixture:
        cases = None if params is None else [*params]
        return Fixture(function, name or function.__name__, scope, cases, autouse)

    return declare(function) if function else declare


class _ExceptionInfo(Partial):
    def __init__(self) -> None:
        super().__init__("excinfo", value=None, type=None, typename="", tb=None)

    def fill(self, error: BaseException) -> None:
        self.value, self.type, self.tb = error, type(error), error.__traceback__
        self.typename = self.type.__name__

    def match(self, regexp: str | re.Pattern) -> bool:
        if not _matches(regexp, self.value):
            raise AssertionError(getattr(regexp, "pattern", regexp))
        return True

    def errisinstance(self, kinds: Kinds) -> bool:
        return isinstance(self.value, kinds)

    def exconly(self, tryshort: bool = False) -> str:
        return f"{self.typename}: {self.value}".removesuffix(": ")


def _matches(regexp: str | re.Pattern, error: BaseException | None) -> bool:
    return bool(re.search(regexp, "\n".join([str(error), *getattr(error, "__notes__", ())])))


def pytest_for(run: "Run") -> ModuleType:
    @contextmanager
    def block(
        kinds: Kinds, match: str | re.Pattern | None = None, check: Callable | None = None
    ) -> Iterator[_ExceptionInfo]:
        info = _ExceptionInfo()

        def accepts(error: BaseException | None) -> bool:
            if error is not None:
                info.fill(error)
            is_right = isinstance(error, kinds) and _matches(match or "", error)
            return is_right and (check is None or bool(check(error)))

        with run.asserts.awaiting(kinds, match, accepts):
            yield info

    def raises(expected_exception: Kinds = Exception, *args: object, **options: object) -> object:
        if not args:
            return block(expected_exception, **options)
        with block(expected_exception) as info:
            args[0](*args[1:], **options)
        return info

    mark = ModuleType("mark")
    mark.__getattr__ = Mark
    module = ModuleType("pytest")
    vars(module).update(raises=raises, approx=Approx, fail=_fail, skip=_skip, xfail=_skip)
    vars(module).update(mark=mark, param=_param, fixture=_fixture, main=lambda *args, **options: 0)
    module.__getattr__ = Partial("pytest").__getattr__
    return module


def _fail(reason: str = "", pytrace: bool = True) -> NoReturn:
    raise Failed(reason)


def _skip(*args: object, **options: object) -> NoReturn:
    raise Skipped
