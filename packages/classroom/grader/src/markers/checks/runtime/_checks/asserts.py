"""What the teacher's instrumented code calls: see instrument.py."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from _runtime import budget

from .claims import Claim, of_assert
from .failures import of_raises
from .frozen import Freezer, is_library, pretends
from .imitated_pytest import Kinds
from .judge import Stop
from .rounding import floats_in

if TYPE_CHECKING:
    from .run import Run


#: The items looked through, on one side of an assert.
_ROOM = 20_000


class Asserts:
    """Inside a task, an `assert` is Python's own."""

    def __init__(self, run: "Run") -> None:
        self.run = run
        #: The asserts under way, since one may call a helper that has others.
        self.claims: list[Claim] = []
        #: How many blocks await an exception.
        self.expected = 0
        #: Whether it is a `RecursionError`, which extra room would keep from coming.
        self.awaits_overflow = False

    @property
    def is_open(self) -> bool:
        return bool(self.claims) or self.expected > 0

    def begin(self, source: str, line: int) -> bool:
        if not self.run.depth:
            frame = sys._getframe(1)
            # The earlier terms of an `and`.
            is_forged = any(other.is_forged for other in self.claims if other.frame is frame)
            self.claims = [other for other in self.claims if other.frame is not frame]
            self.claims.append(Claim(source, line, frame, len(self.run.log), is_forged))
        return True

    def note(self, value: object) -> object:
        if not self.run.depth:
            self.claims[-1].sides.append((value, len(self.run.log)))
            self.claims[-1].is_forged |= self._holds_pretender(value)
        return value

    def _holds_pretender(self, value: object) -> bool:
        """One of the pupil's, by whatever way it came. The teacher's `approx` is none."""
        run = self.run
        if not run.cast.spaces or type(value) in (int, float, str, bool):
            return False
        freeze, run.depth = Freezer(run.plan["open"], _ROOM), 1
        try:
            freeze(value)
            return any(run.cast.is_pupils(x) and pretends(x) for x in freeze.strangers)
        finally:
            run.depth = 0

    def held(self) -> None:
        if not self.run.depth:
            if self.claims[-1].is_forged:
                return self._fail(None, {"flaw": "pretends", "tests": []})
            claim = self.claims.pop()
            if self.run.judge.task is None and self._is_exact(claim):
                self.run.notes.exact.append(claim.line)
            self.run.judge.verdict(claim.line, None)

    def _is_exact(self, claim: Claim) -> bool:
        sides = [self.run.freeze(value) for value, _ in claim.sides]
        has_floats = len(sides) == 2 and all(any(floats_in(side)) for side in sides)
        is_near = claim.is_near or "round(" in claim.source
        return has_floats and " == " in claim.source and not is_near

    def passes(self, assertion: Callable, /, *args: object, **options: object) -> bool:
        """Whether a method of `unittest` is content."""
        run, start, last = self.run, len(self.run.log), self.run.judge.last
        if not run.depth:
            self.claims[-1].is_near = "Almost" in assertion.__name__
        try:
            assertion(*args, **options)
        except AssertionError:
            # To word its complaint, it shows the pupil's objects: those calls are not the check's.
            while len(run.log) > start and run.log[-1].name.endswith(".__repr__"):
                run.log.pop()
                run.judge.last = last
            return False
        return True

    def broke(self, *message: object) -> None:
        if self.run.depth:
            raise AssertionError(*message)
        self._fail(None, {"message": str(message[0])} if message else {})

    def crashed(self) -> None:
        if self.run.depth or not self.claims or self._is_awaited():
            if self.claims and not self.run.depth:
                self.claims.pop()
            raise
        self._fail(sys.exception(), {})

    def _is_awaited(self) -> bool:
        """As in `try: assert f(-1) ... except ValueError`, where her own version raises too."""
        judge, log = self.run.judge, self.run.log
        if self.expected:
            return True
        is_from_task = bool(log) and log[-1].error is sys.exception()
        if judge.expected is None:
            return is_from_task and judge.reference is None
        return is_from_task and self.claims[-1].line not in judge.expected["owners"]

    def _fail(self, error: BaseException | None, extra: dict) -> None:
        failed = self.claims.pop()
        self.run.judge.verdict(failed.line, lambda: of_assert(self.run, failed, error) | extra)

    @contextmanager
    def awaiting(
        self,
        kinds: Kinds,
        pattern: str | re.Pattern | None,
        accepts: Callable[[BaseException | None], bool],
    ) -> Iterator[None]:
        """A block that must raise."""
        awaited, error = kinds if type(kinds) is tuple else (kinds,), None
        self.expected += 1
        self.awaits_overflow = RecursionError in awaited
        try:
            yield
        except Stop, budget.Spent:
            raise
        except (Exception, *awaited) as raised:
            error = raised
        finally:
            self.expected -= 1
            self.awaits_overflow = False
        wanted = ", ".join(kind.__name__ for kind in awaited)
        wanted += f": {getattr(pattern, 'pattern', pattern)}" if pattern else ""
        failure = None if accepts(error) else lambda: of_raises(self.run, wanted, error)
        self.run.judge.verdict(0, failure)

    def raises(
        self, assertion: Callable, kinds: Kinds, /, *args: object, **options: object
    ) -> object:
        """`assertRaises` or `assertRaisesRegex`, as a block or on a call."""
        count = int(assertion.__name__.endswith("Regex"))
        pattern, call = args[:count], args[count:]
        context = assertion(kinds, *pattern, **({} if call else options))

        def accepts(error: BaseException | None) -> bool:
            context.exception = error
            try:
                return context.__exit__(None if error is None else type(error), error, None)
            except AssertionError:
                return False

        @contextmanager
        def block() -> Iterator[object]:
            with self.awaiting(kinds, next(iter(pattern), None), accepts):
                yield context

        if not call:
            return block()
        with block():
            call[0](*call[1:], **options)

    def read(self, owner: object, name: str) -> object:
        """An attribute of one of the pupil's objects is an answer of hers, like a result."""
        run, kind = self.run, type(owner)
        if run.depth or is_library(kind) or kind.__name__ in run.plan["open"]:
            return getattr(owner, name)
        is_ours = kind.__module__.startswith(("_runtime", "_checks", "nsi"))
        if is_ours or hasattr(kind, name) or kind is run.runner.suite:
            return getattr(owner, name)
        run.notes.reads.add(name)
        return run.call(f".{name}", "read", lambda owner: getattr(owner, name), (owner,), {})
