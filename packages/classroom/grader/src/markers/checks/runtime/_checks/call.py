"""One call that a check makes to the pupil's code, and all that can be seen of it."""

import builtins
import io
import itertools
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TextIO

from _runtime import budget, journal, older, sheet, world

from .frozen import Freezer, Frozen, has_pretender, is_large, is_library, same
from .plan import PROGRAM

MAX_OUTPUT = 20_000
MAX_YIELDED = 1000
_builtins = vars(builtins)


@dataclass(eq=False)
class Call:
    name: str
    #: "function", "method", "static", "class", "property", "variable", or "read" for an attribute.
    kind: str
    #: The positional arguments, then the named ones.
    args: tuple
    keywords: tuple[str, ...]
    before: list[Frozen]
    after: list[Frozen] = field(default_factory=list)
    value: object = None
    result: Frozen = None
    error: BaseException | None = None
    #: The `CallError` of @nsi/sandbox.
    described: dict | None = None
    output: str = ""
    shapes: list[dict] = field(default_factory=list)
    #: The given variables that tasks change, afterwards.
    shared: dict[str, Frozen] = field(default_factory=dict)
    #: What the files that it wrote then hold, by path.
    files: dict[str, bytes] = field(default_factory=dict)
    #: What it relied on that is make-believe.
    simulated: set[str] = field(default_factory=set)
    drew: bool = False
    #: Whether it drew from a seed of the teacher's.
    is_seeded: bool = False
    pretends: bool = False

    @property
    def changed(self) -> list[int]:
        """The ranks of the arguments that it changed."""
        pairs = enumerate(zip(self.before, self.after))
        return [rank for rank, (old, new) in pairs if old is not new and not same(old, new)]

    @property
    def has_effect(self) -> bool:
        return bool(self.error or self.output or self.shapes or self.files or self.changed)

    def make(self, function: Callable, freeze: Freezer, is_compared: bool) -> None:
        count = len(self.args) - len(self.keywords)
        console = sys.stdout = _Tee(sys.stdout)
        drawn = len(sheet.layers)
        options, kept = dict(zip(self.keywords, self.args[count:])), _builtins.copy()
        earlier, written = set(world.simulated), set(journal.written)
        world.simulated.clear()
        journal.written.clear()
        freeze.strangers.clear()
        try:
            try:
                self.value = function(*self.args[:count], **options)
            finally:
                _builtins.update(kept)  # What the pupil patches there lasts for one call.
            if is_compared and self.gives_items:
                items = list(itertools.islice(self.value, MAX_YIELDED))
                self.value = itertools.chain(items, self.value)
                self.result = (
                    ("series", frozen) if type(frozen := freeze(items)) is list else frozen
                )
            else:
                self.result = freeze(self.value)
            self._look_back(freeze)
            budget.spend(0)  # The pupil's `except:` may have swallowed the alarm.
        except BaseException as error:
            self.error = error
            world.simulated.update(filter(None, [older.removed(error)]))
            if budget.left >= 0 and not isinstance(error, MemoryError):
                with suppress(Exception, budget.Spent):
                    self._look_back(freeze)
        self.simulated = set(world.simulated)
        world.simulated.update(earlier)
        journal.written.update(written)
        if self.name == PROGRAM and not self.error:
            self.result = "\n".join(lines_of(self.value))
        sys.stdout = console.target
        self.output = "".join(console.parts)
        self.shapes = [shape for _, shape in sheet.layers[drawn:] if shape["colour"]]

    @property
    def gives_items(self) -> bool:
        """Any iterator, but for a file or an object whose methods the check may go on to call."""
        value = self.value
        if not isinstance(value, Iterator) or isinstance(value, io.IOBase):
            return False
        is_new = not any(value is argument for argument in self.args)
        names = {name for name in vars(type(value)) if not name.startswith("_")}
        return is_new and (is_library(type(value)) or not names)

    def _look_back(self, freeze: Freezer) -> None:
        self.after = unless_same([*map(freeze, self.args)], self.before)
        self.pretends = bool(freeze.strangers) and has_pretender(freeze.strangers)
        contents = ((path, journal.read(path)) for path in sorted(journal.written))
        self.files = {path: content for path, content in contents if content is not None}

    def seen(self) -> dict[str, object]:
        """What a later run compares its own call with."""
        raised = self.error and type(self.error).__name__
        names = ("name", "before", "after", "result", "output", "shapes", "shared", "files")
        return {name: getattr(self, name) for name in names} | {"raised": raised}


class _Tee:
    """Keeps what is printed, and passes it on: the check may be listening too."""

    def __init__(self, target: TextIO) -> None:
        self.target = target
        self.parts: list[str] = []
        self.room = MAX_OUTPUT

    def write(self, text: str) -> int:
        if self.room > 0:
            self.parts.append(text[: self.room])
            self.room -= len(text)
        return self.target.write(text)

    def __getattr__(self, name: str) -> object:
        return getattr(self.target, name)


def unless_same(values: list[Frozen], earlier: list[Frozen]) -> list[Frozen]:
    """A large table that goes through many calls is kept once."""
    pairs = itertools.zip_longest(values, earlier[: len(values)])
    return [old if is_large(old) and new == old else new for new, old in pairs]


def text_of(content: bytes) -> str:
    """A file, whatever its encoding and its line ends."""
    return "\n".join(lines_of(content.decode("utf-8-sig", "windows")))


def wrong_file(model: dict) -> str | None:
    """The first file that the teacher's version wrote, and that does not now hold the same."""
    for path, wanted in model["files"].items():
        got = journal.read(path)
        if got is None or text_of(got) != text_of(wanted):
            return path
    return None


def lines_of(text: str) -> list[str]:
    """A printed text, less the spaces that cannot be seen."""
    return [line.rstrip() for line in text.rstrip().splitlines()]
