"""An event loop for `asyncio`, on the make-believe clock: Pyodide's own needs JavaScript."""

import asyncio
import time

from . import budget


class EventLoop(asyncio.BaseEventLoop):
    """It has no socket to watch, so all that it waits for is its next timer."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = self

    def select(self, timeout: float | None) -> None:
        if timeout is None:
            budget.spend(budget.left + 1)
        time.sleep(timeout)

    def _process_events(self, events: None = None) -> None:
        pass

    _write_to_self = _process_events


class _Policy(asyncio.events._BaseDefaultEventLoopPolicy):
    _loop_factory = EventLoop

    def get_event_loop(self) -> asyncio.AbstractEventLoop:
        """Until Python 3.13, the first call made the loop."""
        if self._local._loop is None or self._local._loop.is_closed():
            self.set_event_loop(self.new_event_loop())
        return self._local._loop


def install() -> None:
    asyncio.run = asyncio.runners.run
    asyncio.events._set_running_loop(None)
    asyncio.events._set_event_loop_policy(_Policy())
