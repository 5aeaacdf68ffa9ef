"""The rest of an ordinary computer: a folder with the copy's files, a terminal, a shell."""

import builtins
import codecs
import getpass
import io
import locale
import os
import platform
import socket
import subprocess
import sys
from collections.abc import Callable

from . import console, journal, world
from .dummies import Dummy
from .spelling import plain
from .world import replace

_USER = "eleve"
_HOME = f"/home/{_USER}"
_SYSTEM = os.uname_result(("Linux", "ordinateur", "6.1.0", "#1", "x86_64"))
_SIZE = os.terminal_size((120, 30))
_STREAMS = {1: console.OUT, 2: console.ERR, "/dev/stdout": console.OUT, "/dev/stderr": console.ERR}
_chdir = os.chdir
_open, _write, _exists, _isfile = io.open, os.write, os.path.exists, os.path.isfile
#: The files that came with the copy, by the plain form of their name.
_handed_in: dict[str, str] = {}
#: Its programs, likewise. They are written to the disk only if one is looked for.
_sources: dict[str, str] = {}


def _locate(path: object, is_read: bool = True) -> object:
    """Her program ran from its own folder, on a disk of its own that may have ignored case."""
    if not isinstance(path, (str, os.PathLike)) or _exists(path):
        return path
    name = plain(os.fsdecode(path).replace("\\", "/").rpartition("/")[2])
    if is_read and name in _sources and name not in _handed_in:
        _handed_in[name] = f"/tmp/{name}"
        with _open(_handed_in[name], "w", encoding="utf-8", errors="replace") as file:
            file.write(_sources[name])
    return _handed_in.get(name, path)


def _move_to(path: object) -> None:
    """Her own folders are not here, and her files are found from any."""
    if os.path.isdir(path):
        _chdir(path)


class _Environment(dict):
    def __missing__(self, name: str) -> str:
        world.simulated.add("os.environ")
        raise KeyError(name)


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
    file = _locate(file, "r" in mode)
    if isinstance(file, (str, os.PathLike)) and mode.strip("bt") != "r":
        journal.note(file)
    return _open(file, mode, buffering, encoding, errors, *args, **options)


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


def install() -> None:
    codecs.register_error(
        "windows", lambda e: (e.object[e.start : e.end].decode("cp1252", "replace"), e.end)
    )
    replace(builtins, io, open=_open_as_at_home)
    replace(os.path, exists=lambda path: _exists(_locate(path)))
    replace(os.path, isfile=lambda path: _isfile(_locate(path)))

    sys.__stdout__, sys.__stderr__ = console.OUT, console.ERR
    replace(
        os,
        write=_write_to,
        chdir=_move_to,
        get_terminal_size=lambda descriptor=1: _SIZE,
        isatty=lambda descriptor: descriptor in (0, 1, 2),
        popen=lambda command, *args: io.StringIO("30 120\n" if "stty" in command else ""),
        getlogin=lambda: _USER,
        uname=lambda: _SYSTEM,
    )
    replace(getpass, getpass=lambda prompt="", stream=None: input(prompt))
    replace(locale, setlocale=lambda category, locale=None: "fr_FR.UTF-8")
    replace(subprocess, call=_shell(0), check_call=_shell(0), Popen=_shell(Dummy("subprocess")))
    replace(subprocess, run=_shell(subprocess.CompletedProcess("", 0, "", "")))
    replace(socket, gethostname=lambda: _SYSTEM.nodename)
    sys.platform, sys.executable, platform._uname_cache = "linux", "", None
    sys.maxsize = 2**63 - 1
    os.environ = _Environment(LANG="C.UTF-8", PATH="/bin", TERM="xterm")  # noqa: B003
    os.environ.update(USER=_USER, LOGNAME=_USER, USERNAME=_USER, HOME=_HOME, USERPROFILE=_HOME)
    os.makedirs(_HOME)


def take_in(sources: dict[str, str]) -> dict[str, str]:
    """Notes the copy's data files, and returns the source of the modules among them, by path."""
    _sources.update((plain(os.path.basename(path)), text) for path, text in sources.items())
    paths = sorted(f"{root}/{name}"[2:] for root, _, names in os.walk(".") for name in names)
    _handed_in.update((plain(os.path.basename(path)), os.path.abspath(path)) for path in paths)
    return {path: _source_of(path) for path in paths if path.endswith(".py")}


def _source_of(path: str) -> str:
    with _open(path, encoding="utf-8-sig", errors="windows") as file:
        return file.read()
