"""The rest of an ordinary computer: a folder with the copy's files, a terminal, a shell."""

import builtins
import codecs
import getpass
import io
import locale
import os
import platform
import subprocess
import sys
from collections.abc import Callable

from . import console, world
from .spelling import plain

_SIZE = os.terminal_size((120, 30))
_STREAMS = {1: console.OUT, 2: console.ERR, "/dev/stdout": console.OUT, "/dev/stderr": console.ERR}
_open, _write, _exists, _isfile = io.open, os.write, os.path.exists, os.path.isfile
#: The files that came with the copy, by the plain form of their name.
_handed_in: dict[str, str] = {}


def _locate(path: object) -> object:
    """Her program ran from its own folder, on a disk of its own that may have ignored case."""
    if not isinstance(path, (str, os.PathLike)) or _exists(path):
        return path
    return _handed_in.get(plain(os.fsdecode(path).replace("\\", "/").rpartition("/")[2]), path)


def _open_as_at_home(
    file: object,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    *args: object,
    **options: object,
) -> io.IOBase:
    if isinstance(file, (int, str)) and file in _STREAMS:
        return _STREAMS[file].buffer if "b" in mode else _STREAMS[file]
    if "b" not in mode and encoding in (None, "locale", "utf-8") and mode.strip("tU") in ("r", ""):
        errors = errors or "windows"
    mode = mode.replace("U", "") or "r"  # Until Python 3.10.
    return _open(_locate(file), mode, buffering, encoding, errors, *args, **options)


def _write_to(descriptor: int, data: bytes) -> int:
    stream = _STREAMS.get(descriptor)
    return stream.buffer.write(data) if stream else _write(descriptor, data)


def _shell(answer: object) -> Callable[..., object]:
    """A command does nothing, and one whose answer is read is only imitated."""

    def run(*args: object, **options: object) -> object:
        if "stdout" in options or "capture_output" in options:
            world.simulated.add("subprocess")
        return answer

    return run


def install() -> dict[str, str]:
    """Returns the source of the modules that lie among the data files, by path."""
    paths = sorted(f"{root}/{name}"[2:] for root, _, names in os.walk(".") for name in names)
    _handed_in.update((plain(os.path.basename(path)), os.path.abspath(path)) for path in paths)
    codecs.register_error(
        "windows", lambda e: (e.object[e.start : e.end].decode("cp1252", "replace"), e.end)
    )
    builtins.open = io.open = world.named("open", _open_as_at_home)
    os.path.exists = lambda path: _exists(_locate(path))
    os.path.isfile = lambda path: _isfile(_locate(path))

    sys.__stdout__, sys.__stderr__ = console.OUT, console.ERR
    os.write = world.named("write", _write_to)
    os.get_terminal_size = lambda descriptor=1: _SIZE
    os.isatty = lambda descriptor: descriptor in (0, 1, 2)
    os.popen = lambda command, *args: io.StringIO("30 120\n" if "stty" in command else "")
    os.getlogin = getpass.getuser = lambda: "eleve"
    getpass.getpass = lambda prompt="", stream=None: input(prompt)
    locale.setlocale = lambda category, locale=None: "fr_FR.UTF-8"
    subprocess.call = subprocess.check_call = _shell(0)
    subprocess.run = _shell(subprocess.CompletedProcess("", 0, "", ""))
    sys.platform, platform.system = "linux", lambda: "Linux"
    return {path: _source_of(path) for path in paths if path.endswith(".py")}


def _source_of(path: str) -> str:
    with _open(path, encoding="utf-8-sig", errors="windows") as file:
        return file.read()
