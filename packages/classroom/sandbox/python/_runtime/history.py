"""What a turtle can undo: before each action, it notes its pen and how far its shapes went."""

from __future__ import annotations

import contextlib
from collections import deque
from collections.abc import Iterator

from . import sheet


class History:
    def _forget(self) -> None:
        """Starts afresh, with nothing drawn."""
        self._line = self._fill = self._poly = None
        self._is_tracing = self._is_in_action = False
        self._drawn, self._stamps = [], {}
        self._past = deque(maxlen=self._pen["memory"])

    def _add(self, **shape: object) -> dict:
        self._drawn.append(sheet.add(self, **shape))
        return self._drawn[-1]

    def _erase(self, shapes: list[dict]) -> None:
        doomed = {id(shape) for shape in shapes}
        if doomed:
            sheet.erase(lambda owner, shape: id(shape) in doomed)

    def _remember(self) -> None:
        if not self._is_in_action:
            line, fill = self._line, self._fill
            lengths = len(line["points"]) if line else 0, len(fill["points"]) if fill else 0
            self._past.append((dict(self._pen), len(self._drawn), line, fill, lengths))

    @contextlib.contextmanager
    def _one_action(self) -> Iterator[None]:
        """Several steps that one `undo` takes back."""
        self._remember()
        was_in_action, self._is_in_action = self._is_in_action, True
        try:
            yield
        finally:
            self._is_in_action = was_in_action

    def undo(self) -> None:
        if not self._past:
            return
        self._pen, count, self._line, self._fill, (on_line, in_fill) = self._past.pop()
        self._erase(self._drawn[count:])
        del self._drawn[count:]
        if self._line:
            del self._line["points"][on_line:]
        if self._fill:
            del self._fill["points"][in_fill:]
            self._fill["colour"] = ""

    def undobufferentries(self) -> int:
        return len(self._past)

    def setundobuffer(self, size: int | None) -> None:
        self._pen["memory"] = max(0, size or 0)
        self._past = deque(maxlen=self._pen["memory"])

    def clearstamp(self, stampid: int) -> None:
        self._erase(self._stamps.pop(stampid, []))

    def clearstamps(self, n: int | None = None) -> None:
        stamps = list(self._stamps)
        for stamp in stamps[n:] if n and n < 0 else stamps[:n]:
            self.clearstamp(stamp)
