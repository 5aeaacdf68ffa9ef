"""Enough of pytest to run a teacher's tests without it."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from .run import Run


class Failed(BaseException):
    """As in pytest, no `except Exception` catches it."""


class Skipped(BaseException):
    pass


class _Approx:
    def __init__(self, expected: object, rel: float | None = None, abs: float | None = None):
        self.expected = expected
        self.rel, self.abs = rel or (1e-6 if abs is None else 0), abs or 1e-12

    def __eq__(self, got: object) -> bool:
        return self._near(got, self.expected)

    def __repr__(self) -> str:
        return f"≈ {self.expected!r}"

    def _near(self, got: object, expected: object) -> bool:
        if isinstance(expected, dict):
            is_alike = isinstance(got, dict) and got.keys() == expected.keys()
            return is_alike and all(self._near(got[key], expected[key]) for key in expected)
        if isinstance(expected, (list, tuple)):
            is_alike = isinstance(got, (list, tuple)) and len(got) == len(expected)
            return is_alike and all(map(self._near, got, expected, strict=True))
        if isinstance(expected, (int, float)) and isinstance(got, (int, float)):
            margin = max(self.rel * abs(expected), self.abs)
            return got == expected or abs(got - expected) <= margin
        return got == expected


_Approx.__module__ = "builtins"  # So that it is shown as a value, and not as a pupil's object.


def pytest_for(run: "Run") -> ModuleType:
    @contextmanager
    def raises(kinds: type | tuple[type, ...], match: str = "") -> Iterator[SimpleNamespace]:
        caught = SimpleNamespace(value=None, type=None)
        awaited = kinds if type(kinds) is tuple else (kinds,)
        wanted = ", ".join(kind.__name__ for kind in awaited)
        run.asserts.expected += 1
        try:
            yield caught
        except (Exception, *awaited) as error:
            caught.value, caught.type = error, type(error)
        finally:
            run.asserts.expected -= 1
        is_right = isinstance(caught.value, kinds) and re.search(match, str(caught.value))
        run.asserts.raised(f"{wanted}: {match}" if match else wanted, bool(is_right), caught.value)

    mark = ModuleType("mark")
    vars(mark).update(__getattr__=lambda name: _unchanged, skipif=_skip_if, xfail=_expect_failure)
    mark.skip = lambda test=None, **options: _skip if callable(test) else _skip_if(True)
    module = ModuleType("pytest")
    vars(module).update(raises=raises, approx=_Approx, fail=_fail, skip=_skip, xfail=_skip)
    vars(module).update(mark=mark, fixture=_unchanged, main=lambda *args, **options: 0)
    return module


def _fail(reason: str = "", pytrace: bool = True) -> NoReturn:
    raise Failed(reason)


def _skip(*args: object, **options: object) -> NoReturn:
    raise Skipped


def _skip_if(condition: object, **options: object) -> Callable:
    return (lambda test: _skip) if condition else _unchanged


def _expect_failure(condition: object = True, **options: object) -> Callable:
    """Such a test fails nobody."""
    return _skip if callable(condition) else _skip_if(condition)


def _unchanged(*args: object, **options: object) -> object:
    return args[0] if args and callable(args[0]) else _unchanged
