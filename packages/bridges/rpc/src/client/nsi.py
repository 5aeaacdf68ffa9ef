"""The @nsi game engines, for Python 3.8 or later. Written by `nsi serve --client`.

    from nsi import connect4, Match

    match = Match(connect4, {})
    match.play(3)
    connect4.landing_row(match.state["board"], 3)

Names are in snake_case. Values are lists and dicts, whose keys are as in JavaScript.
The first call starts `nsi serve`, or the command in NSI_COMMAND followed by `serve`.
"""

from __future__ import annotations

import atexit
import json
import os
import threading
from typing import IO, Any, Callable

Json = Any

TIMEOUT = 90.0
"""Seconds to wait for an answer. The server gives up on a call sooner, with its own error."""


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
    return [program, *arguments, "serve"]


class _Process:
    """`nsi serve`, as a function from line to line. A thread does the waiting, to bound it."""

    def __init__(self) -> None:
        import queue
        import subprocess
        import tempfile

        self._command = _command()
        self._owner = os.getpid()
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._log = tempfile.TemporaryFile()
        pipe = subprocess.PIPE
        try:
            self._child = subprocess.Popen(self._command, stdin=pipe, stdout=pipe, stderr=self._log)
        except OSError as error:
            self._log.close()
            raise ServerError(f"{self._command[0]} cannot be started: {error}") from None
        pipes = (self._child.stdin, self._child.stdout)
        threading.Thread(target=self._carry, args=pipes, daemon=True).start()
        atexit.register(self.stop)

    @property
    def is_usable(self) -> bool:
        """False once stopped, and in a forked process, which must not share the pipes."""
        return self._owner == os.getpid() and self._child.returncode is None

    def __call__(self, line: str) -> str:
        from queue import Empty

        self._requests.put(line.encode() + b"\n")
        try:
            reply = self._replies.get(timeout=TIMEOUT)
        except Empty:
            raise self._failure(f"gave no answer in {TIMEOUT:g} s") from None
        except BaseException:
            self.stop()  # interrupted: the late reply must not be taken for the next call's
            raise
        if not reply.endswith(b"\n"):
            raise self._failure("has ended")
        if not reply.startswith(b'{"jsonrpc"'):
            raise self._failure(f"wrote {reply[:200]!r}, which is not JSON-RPC")
        return reply.decode()

    def stop(self) -> None:
        from subprocess import TimeoutExpired

        if not self.is_usable:
            return
        self._requests.put(b"")
        try:
            self._child.wait(2)
        except TimeoutExpired:
            self._child.kill()
            self._child.wait()
        with self._log:
            self._log.seek(0)
            self._last_words = self._log.read().decode(errors="replace")[-2000:]

    def _carry(self, to_server: IO[bytes], from_server: IO[bytes]) -> None:
        try:
            with from_server, to_server:
                for request in iter(self._requests.get, b""):
                    to_server.write(request)
                    to_server.flush()
                    self._replies.put(from_server.readline())
        except OSError:
            self._replies.put(b"")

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
        # A match can be collected in the middle of a call, so it is closed before the next.
        self.abandoned: list[int] = []

    @property
    def is_usable(self) -> bool:
        return getattr(self.exchange, "is_usable", True)

    def call(self, method: str, *params: Json) -> Json:
        with _lock:
            if not self.is_usable:
                raise ServerError("The server that held this match is gone.")
            while self.abandoned:
                self._send("match.close", [self.abandoned.pop()])
            reply = self._send(method, list(params))
        if "result" in reply:
            return reply["result"]
        error = reply["error"]
        if "data" in error:
            raise GameError(error["data"]["code"], error["data"]["text"], error["data"]["details"])
        raise CallError(error["code"], error["message"])

    def _send(self, method: str, params: list[Json]) -> Json:
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return json.loads(self.exchange(_encode(request)))


def _plain(value: object) -> Json:
    if isinstance(value, Package):
        return value.id
    if hasattr(value, "tolist"):  # numpy's arrays and numbers
        return value.tolist()
    raise TypeError(f"The engines take lists, dicts, texts and numbers, not {value!r}.")


_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=_plain).encode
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
