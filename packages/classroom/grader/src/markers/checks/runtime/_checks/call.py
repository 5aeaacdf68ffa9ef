"""One call that a check makes to the pupil's code, and all that can be seen of it."""

import builtins
import itertools
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from types import GeneratorType
from typing import TextIO

from _runtime import budget, sheet

from .frozen import Freezer, Frozen, is_large, pretends
from .plan import PROGRAM

MAX_OUTPUT = 20_000
MAX_YIELDED = 1000
_builtins = vars(builtins)


@dataclass(eq=False)
class Call:
    name: str
    #: "function", "method", "static", "class", "property", or "read" for a plain attribute.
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
    drew: bool = False
    pretends: bool = False

    def make(self, function: Callable, freeze: Freezer, is_compared: bool) -> None:
        count = len(self.args) - len(self.keywords)
        console = sys.stdout = _Tee(sys.stdout)
        drawn = len(sheet.layers)
        options, kept = dict(zip(self.keywords, self.args[count:])), _builtins.copy()
        try:
            try:
                self.value = function(*self.args[:count], **options)
            finally:
                _builtins.update(kept)  # What the pupil patches there lasts for one call.
            seen = self.value
            if is_compared and type(seen) is GeneratorType:
                seen = list(itertools.islice(self.value, MAX_YIELDED))
                self.value = itertools.chain(seen, self.value)
            freeze.strangers.clear()
            self.result, self.after = freeze(seen), [*map(freeze, self.args)]
            self.after = unless_same(self.after, self.before)
            self.pretends = any(map(pretends, {type(x): x for x in freeze.strangers}.values()))
            budget.spend(0)  # The pupil's `except:` may have swallowed the alarm.
        except BaseException as error:
            self.error = error
        if self.name == PROGRAM and not self.error:
            self.result = "\n".join(lines_of(self.value))
        sys.stdout = console.target
        self.output = "".join(console.parts)
        self.shapes = [shape for _, shape in sheet.layers[drawn:] if shape["colour"]]

    def seen(self) -> dict[str, object]:
        """What a later run compares its own call with."""
        raised = self.error and type(self.error).__name__
        names = ("name", "before", "after", "result", "output", "shapes", "shared")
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


def lines_of(text: str) -> list[str]:
    """A printed text, less the spaces that cannot be seen."""
    return [line.rstrip() for line in text.rstrip().splitlines()]
