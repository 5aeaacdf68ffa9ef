"""The files that a program opens for writing, so that they can be compared and put back."""

import io
import os
from contextlib import suppress

_open, _isfile = io.open, os.path.isfile
#: Since it was last cleared.
written: set[str] = set()
_originals: dict[str, bytes | None] = {}


def note(file: str | os.PathLike) -> None:
    path = os.path.abspath(os.fsdecode(file))
    written.add(path)
    if path not in _originals:
        _originals[path] = read(path)


def read(path: str) -> bytes | None:
    if not _isfile(path):
        return None
    with suppress(OSError), _open(path, "rb") as file:
        return file.read()


def undo() -> None:
    while _originals:
        path, content = _originals.popitem()
        with suppress(OSError):
            if content is not None:
                with _open(path, "wb") as file:
                    file.write(content)
            elif _isfile(path):
                os.remove(path)
