"""Runs a program as `python -i` does, then what is typed at its prompt. See shell.ts."""

import ast
import base64
import builtins
import gc
import io
import linecache
import math
import os
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType, SimpleNamespace

from . import budget, keyboard, older, terminal, world
from .calls import Request
from .imports import find_file, imported_by
from .outline import Outline
from .program import Program
from .script import scripts

_FOLDER = "/copy/"
_MAX_FRAMES, _MAX_SOURCE, _MAX_MESSAGE = 8, 200, 2000
_import = builtins.__import__

_namespace: dict[str, object] = {}
_files: list[Outline] = []
#: What the page knows of the folder.
_known: dict[str, bytes] = {}


class _Renamed:
    """The last resort of an `import`: a file that was given another name when it was handed in."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        for importer in (file for file in _files if name in dict(file.imports)):
            if found := find_file(name, importer, _files):
                return spec_from_file_location(name, _FOLDER + found.path)
        return None


def _import_as_at_school(name: str, *args: object, **options: object) -> ModuleType:
    module = _import(name, *args, **options)
    if sys._getframe(1).f_code.co_filename.startswith(_FOLDER):
        older.mend(name.partition(".")[0])
    return module


def _main_among(files: list[Outline], path: str | None = None) -> Outline:
    imported = {other for file in files for other in imported_by(file, files)}
    likely = scripts(SimpleNamespace(own=files, imported=imported))
    return ([file for file in files if file.path == path] or likely or files)[0]


def _run(sources: dict[str, str], path: str | None) -> None:
    global _namespace
    _files[:] = [Outline(*entry) for entry in sources.items()]
    path = path or _main_among(_files).path
    for file in _files:  # Her own code.py hides the library's.
        sys.modules.pop(file.stem, None)
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__, _namespace = _FOLDER + path, vars(main)
    os.chdir(os.path.dirname(main.__file__))
    sys.argv, sys.path[1:1] = [path], [os.getcwd(), _FOLDER]
    sys.meta_path.append(_Renamed)
    builtins.__import__ = _import_as_at_school
    _go_live()
    terminal.say(main=path)
    source = sources[path] if path in sources else Path(main.__file__).read_bytes()
    exec(compile(source, main.__file__, "exec", dont_inherit=True), _namespace)


def _load(sources: dict[str, str], attached: dict[str, str], path: str | None, typed: str) -> None:
    """As for marking, so that a function can be tried in a program that does not run."""
    global _namespace
    called = re.findall(r"[^\W\d]\w*(?=\()", typed)
    program = Program(sources, called, 0, attached=attached)
    path = path or next((found.file.path for found in program.chosen.values()), None)
    _namespace = program.namespace(_main_among(program.own, path))
    _files[:] = program.files
    for file in program.own:
        _namespace |= program.namespace(file) | _namespace
    _go_live()


def _go_live() -> None:
    world.reset(0)
    budget.left = math.inf
    keyboard.typist = lambda prompt: terminal.ask(prompt, _written())
    terminal.go_live()


def _enter(typed: str) -> None:
    statements, shown = ast.parse(typed, "<console>").body, terminal.shown
    exec(compile(ast.Interactive(statements), "<console>", "single"), _namespace)
    terminal.show_all()
    if shown == terminal.shown and statements and isinstance(statements[-1], ast.Expr):
        terminal.say(none=True)


def _described(error: BaseException) -> dict[str, object]:
    """The `Failure` of shell.ts."""
    summary = traceback.TracebackException.from_exception(error, lookup_lines=False)
    places = [(frame.filename, frame.lineno, frame.name) for frame in summary.stack]
    lines = [re.sub(r"^_runtime\.\w+\.", "", line) for line in summary.format_exception_only()]
    if isinstance(error, SyntaxError) and error.lineno:
        places.append((str(error.filename), error.lineno, "<module>"))
        del lines[0]
    hers = {file.path for file in _files}
    frames = [
        {"file": file.removeprefix(_FOLDER), "line": line, "name": name}
        for file, line, name in dict.fromkeys(reversed(places))
        if file.startswith(_FOLDER) or file in hers
    ]
    if frames and not isinstance(error, SyntaxError):  # Which quotes its own line.
        source = linecache.getline(_FOLDER + frames[0]["file"], frames[0]["line"] or 0)
        lines.insert(0, f"    {source.strip()[:_MAX_SOURCE]}\n")
    failure = {"frames": frames[:_MAX_FRAMES][::-1], "message": "".join(lines)[:_MAX_MESSAGE]}
    if isinstance(error, terminal.Unavailable):
        return failure | {"message": "", "need": error.args[0]}
    if isinstance(error, ModuleNotFoundError) and error.name:
        need = {"kind": "module", "name": error.name.partition(".")[0]}
        return failure | {"message": f"ModuleNotFoundError: {error}", "need": need}
    return failure


def _attempt(action: Callable[[], None]) -> dict[str, object] | None:
    try:
        try:
            action()
        finally:
            terminal.show_all()
    except SystemExit as end:
        if isinstance(end.code, str):
            terminal.say(text=f"{end.code}\n")
    except BaseException as error:
        return _described(error)
    return None


def _written() -> dict[str, str | None]:
    """The files that have changed since the last time, in base64, or None for one that is gone."""
    for thing in gc.get_objects():
        if issubclass(type(thing), (io.TextIOWrapper, io.BufferedWriter)):
            with suppress(OSError, ValueError):
                thing.flush()  # As Python does when it ends.
    paths = filter(Path.is_file, Path(_FOLDER).rglob("*"))
    now = {str(path).removeprefix(_FOLDER): path.read_bytes() for path in paths}
    changes = dict.fromkeys(_known.keys() - now.keys())
    for path, content in now.items() - _known.items():
        changes[path] = base64.b64encode(content).decode()
    _known.clear()
    _known.update(now)
    return changes


def obey(request: Request, attached: dict[str, str] | None) -> dict[str, object]:
    """The first request has the files. With nothing `typed` they are run, and else only loaded."""
    sources, main, typed = dict(request.get("files", ())), request.get("main"), request.get("typed")
    if sources:
        terminal.install()
        if typed is not None:
            _load(sources, attached, main, typed)
        _written()
    failure = _attempt(lambda: _run(sources, main) if typed is None else _enter(typed))
    return {"failure": failure, "written": _written()}
