"""A terminal that keeps what is printed on it."""

import codecs
import io

from . import budget

MAX_OUTPUT = 20_000

_printed: list[str] = []
_room = 0


class Stream(io.TextIOBase):
    encoding = "utf-8"
    errors = "strict"
    line_buffering = True

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self.name = ("<stdin>", "<stdout>", "<stderr>")[descriptor]
        self.mode = "w" if descriptor else "r"
        self.buffer = _Bytes(self)

    def write(self, text: str, /) -> int:
        global _room
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if _room > 0 and self is OUT:
            _printed.append(text[:_room])
            _room -= len(text)
        budget.left -= 1 + len(text) // 20  # Without a call: a board prints cell by cell.
        if budget.left < 0:
            budget.spend(0)
        return len(text)

    def fileno(self) -> int:
        return self._descriptor

    def isatty(self) -> bool:
        return True

    def writable(self) -> bool:
        return self.mode == "w"

    def detach(self) -> io.BufferedIOBase:
        return self.buffer

    def reconfigure(self, **options: object) -> None:
        pass

    def close(self) -> None:
        pass


class _Bytes(io.BufferedIOBase):
    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.raw = self
        self.fileno, self.isatty, self.close = stream.fileno, stream.isatty, stream.close

    def write(self, data: bytes, /) -> int:
        self._stream.write(self._decoder.decode(bytes(memoryview(data))))
        return len(data)

    def readline(self, size: int = -1, /) -> bytes:
        return self._stream.readline().encode()

    read = readline

    def writable(self) -> bool:
        return True


Stream.__name__ = Stream.__qualname__ = "TextIOWrapper"
_Bytes.__name__ = _Bytes.__qualname__ = "BufferedWriter"
OUT, ERR = Stream(1), Stream(2)


def clear() -> None:
    global _room
    _printed.clear()
    _room = MAX_OUTPUT


def output() -> str:
    return "".join(_printed)


def last_line() -> str:
    return "".join(_printed[-4:]).rstrip().rpartition("\n")[2]
