"""The @nsi game engines, for Python 3.8 or later. Written by `nsi serve --client`.

    from nsi import connect4, Match

    match = Match(connect4, {})
    match.play(3)
    connect4.landing_row(match.state["board"], 3)

Names and options are in snake_case. Values are lists and dicts, whose keys are as in JavaScript.
The first call starts `nsi serve`, or the command in NSI_COMMAND followed by `serve`.
"""

from __future__ import annotations

import atexit
import json
import os
import re
import threading
import time
from contextlib import suppress
from typing import Any, Callable, Sequence

Json = Any

TIMEOUT = 90.0
"""Seconds to wait for an answer. The server gives up on a call sooner, with its own error."""

GAMES: list[str] = []
"""The JavaScript files of your own games. Fill it before the first call: `Match("othello")`."""


class Error(Exception):
    """Any error of this module."""


class GameError(Error):
    """An engine refused. `code` is stable; `text` has "fr" and "en"; `details` depends on it."""

    def __init__(self, code: str, text: dict[str, str], details: dict[str, Json]) -> None:
        super().__init__(code, text, details)
        self.code, self.text, self.details = code, text, details

    def __str__(self) -> str:
        return self.text["en"]


class CallError(Error):
    """A call had arguments of the wrong shape, or met a limit. `code` is JSON-RPC's."""

    def __init__(self, code: int, message: str) -> None:
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return self.args[1]


class ServerError(Error):
    """The server is missing, dead or silent. Its matches are lost; the next call starts another."""


def _command() -> list[str]:
    import shlex
    import shutil

    # On Windows, a bare "nsi" could find this very file, or npm's script for Unix shells.
    suffixes = (".exe", ".cmd", ".bat", "") if os.name == "nt" else ("",)

    def find(name: str) -> str | None:
        found = (shutil.which(name + suffix) for suffix in suffixes)
        return next((path for path in found if path and not path.lower().endswith(".py")), None)

    line = os.environ.get("NSI_COMMAND", "").strip() or "nsi"
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if os.name == "nt":
        words.escape, words.quotes = "", '"'
    try:
        name, *arguments = [line] if find(line) else words
    except ValueError as error:
        raise ServerError(f"NSI_COMMAND cannot be read ({error}): {line}") from None
    program = find(name)
    if program is None:
        raise ServerError(
            f"The command {name!r} was not found. Install nsi, or set NSI_COMMAND to the"
            ' command that starts it, such as: node "path/to/packages/cli/bin/nsi.js"'
        )
    games = [word for path in GAMES for word in ("--game", os.fspath(path))]
    return [program, *arguments, "serve", *games]


class _Process:
    """`nsi serve`, as a function from line to line. A thread kills it if it stays silent."""

    def __init__(self) -> None:
        import subprocess
        import tempfile

        self._command = _command()
        self._owner = os.getpid()
        self._asked_at: float | None = None
        self._is_late = False
        self._log = tempfile.TemporaryFile()
        pipe = subprocess.PIPE
        try:
            self._child = subprocess.Popen(
                self._command, stdin=pipe, stdout=pipe, stderr=self._log, start_new_session=True
            )
        except OSError as error:
            self._log.close()
            raise ServerError(f"{self._command[0]} cannot be started: {error}") from None
        threading.Thread(target=self._watch, daemon=True).start()
        atexit.register(self.stop)

    @property
    def is_usable(self) -> bool:
        """False once stopped, and in a forked process, which must not share the pipes."""
        return self._owner == os.getpid() and self._child.returncode is None

    def __call__(self, line: str) -> str:
        child = self._child
        self._asked_at = time.monotonic()
        try:
            try:
                child.stdin.write(line.encode() + b"\n")
                child.stdin.flush()
            except OSError:
                pass  # it has ended, and what it wrote may say why
            reply = child.stdout.readline()
        except BaseException:
            self.stop()  # interrupted: the late reply must not be taken for the next call's
            raise
        self._asked_at = None
        if self._is_late:
            raise self._failure(f"gave no answer in {TIMEOUT:g} s")
        if not reply.endswith(b"\n"):
            raise self._failure("has ended")
        if not reply.startswith((b'{"jsonrpc"', b'[{"jsonrpc"')):
            raise self._failure(f"wrote {reply[:200]!r}, which is not JSON-RPC")
        return reply.decode()

    def stop(self) -> None:
        from subprocess import TimeoutExpired

        if not self.is_usable:
            return
        if self._asked_at is not None:
            self._kill()
        with suppress(OSError):
            self._child.stdin.close()
        try:
            self._child.wait(2)
        except TimeoutExpired:
            self._kill()
            self._child.wait()
        self._child.stdout.close()
        with self._log:
            self._log.seek(0)
            self._last_words = self._log.read().decode(errors="replace")[-2000:]

    def _watch(self) -> None:
        while self.is_usable and not self._is_late:
            asked_at = self._asked_at
            if asked_at is not None and time.monotonic() - asked_at > TIMEOUT:
                self._is_late = True
                self._kill()
            time.sleep(min(1, TIMEOUT / 10))

    def _kill(self) -> None:
        """With its children: behind npx or nsi.cmd, it is one of them that holds the pipes."""
        import signal
        import subprocess

        pid = self._child.pid
        with suppress(OSError):
            if os.name == "nt":
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)
            else:
                os.killpg(pid, signal.SIGKILL)

    def _failure(self, what: str) -> ServerError:
        self.stop()
        command, status = " ".join(self._command), self._child.returncode
        return ServerError(
            f"`{command}` {what} (exit status {status}).\n{self._last_words}".strip()
        )


class _Link:
    """One server's life: a handle means nothing to another."""

    def __init__(self, exchange: Callable[[str], str]) -> None:
        self.exchange = exchange
        # A match can be collected in the middle of a call, so it is closed with the next.
        self.abandoned: list[int] = []

    @property
    def is_usable(self) -> bool:
        return getattr(self.exchange, "is_usable", True)

    def call(self, method: str, *params: Json) -> Json:
        return _result(self.send(_request(method, params))[0])

    def send(self, requests: str) -> list[Json]:
        """The replies to some requests, which are joined by commas and make one round trip."""
        with _lock:
            if not self.is_usable:
                raise ServerError("The server that held this match is gone.")
            while self.abandoned:
                requests = _CLOSE % self.abandoned.pop() + requests
            reply = self.exchange(f"[{requests}]")
        replies = (_decode_numbered if _has_number_as_key(reply) else _decode)(reply)[0]
        return replies if isinstance(replies, list) else [replies]  # a line refused as a whole


_READ = '{"jsonrpc":"2.0","id":1,"method":"match.%s","params":[%d]}'
_CLOSE = '{"jsonrpc":"2.0","method":"match.close","params":[%d]},'


def _request(method: str, params: Sequence[Json]) -> str:
    return f'{{"jsonrpc":"2.0","id":1,"method":{_encode(method)},"params":{_encode(params)}}}'


def _result(reply: Json) -> Json:
    if "result" in reply:
        return reply["result"]
    error = reply["error"]
    if "data" in error:
        raise GameError(error["data"]["code"], error["data"]["text"], error["data"]["details"])
    raise CallError(error["code"], error["message"])


class _Numbered(dict):
    """JSON's keys are texts, and seats are numbers: here `scores[1]` is `scores["1"]`."""

    def _key(self, key: Json) -> Json:
        return str(key) if isinstance(key, int) else key

    def __getitem__(self, key: Json) -> Json:
        return super().__getitem__(self._key(key))

    def __setitem__(self, key: Json, value: Json) -> None:
        super().__setitem__(self._key(key), value)

    def __contains__(self, key: Json) -> bool:
        return super().__contains__(self._key(key))

    def get(self, key: Json, default: Json = None) -> Json:
        return super().get(self._key(key), default)

    def copy(self) -> _Numbered:
        return _Numbered(self)


def _by_seat(fields: dict[str, Json]) -> dict[str, Json]:
    return _Numbered(fields) if fields and all(map(str.isdigit, fields)) else fields


def _plain(value: object) -> Json:
    if isinstance(value, Package):
        return value.id
    if hasattr(value, "tolist"):  # numpy's arrays and numbers
        return value.tolist()
    raise TypeError(f"The engines take lists, dicts, texts and numbers, not {value!r}.")


_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=_plain).encode
_decode = json.JSONDecoder().raw_decode
_decode_numbered = json.JSONDecoder(object_hook=_by_seat).raw_decode
_has_number_as_key = re.compile(r'{"\d').search
_lock = threading.RLock()
_link: _Link | None = None


def _current_link() -> _Link:
    global _link
    with _lock:
        if _link is None or not _link.is_usable:
            _link = _Link(_Process())
        return _link


def connect(exchange: Callable[[str], str]) -> None:
    """Sends the calls through a function from a line to its reply, in place of `nsi serve`."""
    global _link
    _link = _Link(exchange)


def call(method: str, *params: Json) -> Json:
    """Calls a method by its JSON-RPC name. `call("system.methods")` lists them."""
    return _current_link().call(method, *params)


class Package:
    """The functions of one @nsi package."""

    id: str

    def __repr__(self) -> str:
        return f"<@nsi/{self.id}>"
