"""The fixtures that come with pytest, and the functions that it and `unittest` call by name."""

import importlib
import io
import shutil
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

#: What sets up, what tears down, and for how long. The widest come first.
SETUPS = (
    ("setUpModule", "tearDownModule", "module"),
    ("setup_module", "teardown_module", "module"),
    ("setUpClass", "tearDownClass", "class"),
    ("setup_class", "teardown_class", "class"),
    ("setup_function", "teardown_function", "function"),
    ("setup_method", "teardown_method", "function"),
    ("setUp", "tearDown", "function"),
)
_ABSENT = object()


class Unsupported(BaseException):
    """Names what we do not run. No `except Exception` hides it."""


class Partial:
    """An object of pytest's, whose other members are refused by name."""

    def __init__(self, label: str, **members: object) -> None:
        vars(self).update(members, _label=label)

    def __getattr__(self, name: str) -> object:
        raise AttributeError(name) if name.startswith("_") else Unsupported(f"{self._label}.{name}")


class _Captured(NamedTuple):
    out: str
    err: str


def _capsys() -> Iterator[Partial]:
    def read() -> _Captured:
        captured = _Captured(out.getvalue(), err.getvalue())
        for stream in (out, err):
            stream.seek(0)
            stream.truncate()
        return captured

    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        yield Partial("capsys", readouterr=read)


def _monkeypatch() -> Iterator[Partial]:
    def set_attribute(
        target: object, name: object, value: object = _ABSENT, raising: bool = True
    ) -> None:
        if value is _ABSENT:
            value, (module, *path, name) = name, target.split(".")
            target = importlib.import_module(module)
            for step in path:
                target = getattr(target, step)
        if raising or hasattr(target, name):
            undo.callback(setattr, target, name, getattr(target, name))
        else:
            undo.callback(delattr, target, name)
        setattr(target, name, value)

    def set_item(mapping: MutableMapping, key: object, value: object) -> None:
        if key in mapping:
            undo.callback(mapping.__setitem__, key, mapping[key])
        else:
            undo.callback(mapping.pop, key, None)
        mapping[key] = value

    with ExitStack() as undo:
        yield Partial("monkeypatch", setattr=set_attribute, setitem=set_item, undo=undo.close)


def _tmp_path() -> Iterator[Path]:
    """Always the same, since calls are compared from one run to the next."""
    path = Path("tmp_path").absolute()
    path.mkdir(exist_ok=True)
    yield path
    shutil.rmtree(path, ignore_errors=True)


#: runner.py makes `request`.
BUILT_IN: dict[str, Callable | None] = {
    "capsys": _capsys,
    "capfd": _capsys,
    "monkeypatch": _monkeypatch,
    "tmp_path": _tmp_path,
    "request": None,
}
