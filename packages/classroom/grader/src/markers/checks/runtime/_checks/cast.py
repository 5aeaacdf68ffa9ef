"""Who plays each part of a run: the pupil's function or class, or the teacher's in its place."""

import functools
from collections.abc import Callable, Collection
from types import FunctionType, ModuleType
from typing import TYPE_CHECKING

from _runtime.program import Program
from _runtime.stand_ins import fitted

from .demonstration import traces
from .twins import are_twins

if TYPE_CHECKING:
    from .run import Run

_ABSENT = object()
_KINDS = {staticmethod: "static", classmethod: "class", property: "property"}


class Cast:
    """Without a program, every part is the teacher's."""

    def __init__(
        self, run: "Run", program: Program | None, stand_ins: Collection[str], keeps_own: bool
    ) -> None:
        self.run, self.plan = run, run.plan
        self.is_teachers = program is None
        self.aliases = self.plan["aliases"]
        self.chosen = dict(program.chosen) if program else {}
        self.chosen |= {old: self.chosen.get(new) for old, new in self.aliases.items()}
        self.spaces = [vars(module) for module in program.modules.values()] if program else []
        self.stand_ins = stand_ins if program else {*self.plan["parts"], *self.plan["classes"]}
        #: Whether the pupil's code stays as it was loaded, with its own versions of what is given.
        self.keeps_own = keeps_own
        #: The stand-ins that were called.
        self.used: set[str] = set()
        #: Those that the pupil's own code called.
        self.borrowed: set[str] = set()
        #: The given names that the pupil's program defines otherwise, and the `traces`.
        self.altered: set[str] = set()
        self._is_hers = False
        self._given: dict[str, object] = {}
        self._functions: dict[str, Callable] = {}
        self._undo: list[Callable[[], object]] = []
        for owner, key, first in traces(program) if program and not keeps_own else ():
            self.altered.add(f"{owner.__name__}.{key}")
            self._undo.append(functools.partial(setattr, owner, key, getattr(owner, key)))
            setattr(owner, key, first)

    def close(self) -> None:
        for undo in reversed(self._undo):
            undo()

    def function(self, name: str, hers: Callable) -> Callable:
        """What the checks call under this name."""
        found = self.chosen.get(name)
        if name in self.stand_ins:
            played = self._standing(name, hers)
            fit = fitted(name, hers, found and found.function)
            self._publish(name, self._standing(name, fit))
        else:
            played = found.function if found and found.function else _missing(name)
        call, task = self.run.call, self.run.judge.task
        # The checks may only reach it through other tasks, be they the pupil's or stand-ins.
        is_inner = name == task and any(name in step["also"] for step in self.plan["steps"])
        if is_inner and found and found.function:
            self._await(name, played)

        @functools.wraps(played)
        def function(*args: object, **options: object) -> object:
            if not self._is_hers:
                return call(name, "function", played, args, options)
            if self.is_teachers or is_inner:
                self.run.involved.add(name)
            return (played if is_inner and not self.is_teachers else hers)(*args, **options)

        self._functions[name] = self._given[name] = function
        return function

    def _await(self, name: str, played: Callable) -> None:
        """Notes the first call that the pupil's own code makes to it, then steps aside."""

        @functools.wraps(played)
        def first(*args: object, **options: object) -> object:
            self.run.involved.add(name)
            self._publish(name, played)
            return played(*args, **options)

        self._publish(name, first)

    def value_of(self, name: str) -> object:
        """Of a variable to fill in: `...` if it has none."""
        if name in self.stand_ins:
            return self.run.namespace.get(name, ...)
        name = self.aliases.get(name, name)
        return next((space[name] for space in self.spaces if name in space), ...)

    def kind(self, name: str, hers: type) -> object:
        """The class that the checks build under this name, with its methods watched."""
        found = self.chosen.get(name)
        is_hers = name in self.stand_ins
        played = hers if is_hers else found and found.function
        if not isinstance(played, type):
            return played or _missing(name)
        if is_hers:
            self._publish(name, hers)
        members = {f"{name}.{key}": member for key, member in vars(hers).items()}
        replaced = members.keys() & {*self.stand_ins, *self.plan["given"]}
        for part, member in members.items():
            key = part.partition(".")[2]
            found = self.chosen.get(part)
            keys = {key, found.name.rpartition(".")[2]} if found and not is_hers else {key}
            own = next((m for k in keys if (m := _lookup(played, k)) is not None), None)
            if is_hers or part in replaced:
                own = _decorated(member, functools.partial(self._standing, part))
            elif own is None and not self.plan["parts"].get(part) and not key.startswith("__"):
                # What her own methods or her checks rely on, and that no task asks for.
                own = member if replaced or part in self.plan["parts"] else None
            elif part not in self.plan["parts"]:
                continue
            if part in self.plan["parts"] and own is not None:
                own = _decorated(own, functools.partial(self._watched, part, own))
            if own is not None and (part in self.plan["parts"] or not is_hers):
                for alias in keys:
                    self._graft(played, alias, own)
        return played

    def twin(self, name: str, hers: type) -> type:
        """The copy's version of a given class, if the same: its constants are built on it."""
        own = (space.get(name) for space in self.spaces)
        return next((kind for kind in own if are_twins(kind, hers)), hers)

    def twin_module(self, hers: ModuleType) -> ModuleType:
        """Likewise, for a module that pupils are given."""
        own = () if self.is_teachers else self.run.program.modules.values()
        return next((module for module in own if are_twins(module, hers)), hers)

    def is_pupils(self, value: object) -> bool:
        """Whether it is the copy that says what this value equals."""
        methods = (type(value).__eq__, type(value).__ne__)
        homes = [getattr(method, "__globals__", None) for method in methods]
        return any(home is space for home in homes for space in self.spaces)

    def give(self, namespace: dict[str, object]) -> None:
        """Lets the pupil's code see the given code, as the checks have it now."""
        # A check may take a task away, or put a spy in its place, to see that another calls it.
        for name, function in self._functions.items():
            if (now := namespace.get(name)) is not self._given[name]:
                self._given[name] = now
                self._publish(
                    name, function.__wrapped__ if now is function else now or _missing(name)
                )
        for name in self.plan["given"] if self.spaces else ():
            value = namespace.get(name, _ABSENT)
            if value is _ABSENT or self._given.get(name, _ABSENT) is value:
                continue
            own = [space[name] for space in self.spaces if name in space]
            if name not in self._given and any(_differs(other, value) for other in own):
                self.altered.add(name)
            self._given[name] = value
            if not (self.keeps_own and name in self.altered) or isinstance(value, type):
                self._publish(name, value)

    def take_back(self, namespace: dict[str, object]) -> None:
        """A task may have assigned a given variable, through `global`."""
        for name in self.plan["shared"]:
            for space in self.spaces:
                if name in self._given and space.get(name) is not self._given[name]:
                    namespace[name] = space.get(name)

    def _standing(self, name: str, hers: Callable) -> Callable:
        """A stand-in calls the teacher's functions only, so that it is right whatever the copy."""

        def standing(*args: object, **options: object) -> object:
            self.used.add(name)
            if not self._is_hers and self.run.log and self.run.log[-1].name != name:
                self.borrowed.add(name)
            outer, self._is_hers = self._is_hers, True
            try:
                return hers(*args, **options)
            finally:
                self._is_hers = outer

        return functools.wraps(hers)(standing)

    def _watched(self, part: str, member: object, played: Callable) -> Callable:
        run, kind = self.run, _KINDS.get(type(member), "method")

        def watched(*args: object, **options: object) -> object:
            if not run.depth:
                return run.call(part, kind, played, args, options)
            run.involved.add(part)
            return played(*args, **options)

        return watched

    def _publish(self, name: str, value: object) -> None:
        """Binds it in each of the pupil's files, under her spelling and her aliases too."""
        found = self.chosen.get(name)
        for space in self.spaces:
            aliases = {self.aliases.get(name, name), *([found.name] if found else [])}
            if found and found.function is not None:
                aliases |= {key for key, old in space.items() if old is found.function}
            for alias in aliases:
                self.rebind(space, alias, value)

    def rebind(self, space: dict[str, object], name: str, value: object) -> None:
        """Until the run is over."""
        if name in space:
            self._undo.append(functools.partial(space.update, {name: space[name]}))
        else:
            self._undo.append(functools.partial(space.pop, name, None))
        space[name] = value

    def _graft(self, owner: type, key: str, member: object) -> None:
        if key in vars(owner):
            self._undo.append(functools.partial(setattr, owner, key, vars(owner)[key]))
        else:
            self._undo.append(functools.partial(delattr, owner, key))
        setattr(owner, key, member)


def _lookup(owner: type, key: str) -> object:
    for base in owner.__mro__[:-1]:
        if key in vars(base):
            return vars(base)[key]
    # As in Python, `str` falls back on `__repr__`.
    return _lookup(owner, "__repr__") if key == "__str__" else None


def _decorated(member: object, decorate: Callable[[Callable], Callable]) -> object:
    if isinstance(member, property):
        return member.getter(decorate(member.fget))
    if isinstance(member, (staticmethod, classmethod)):
        return type(member)(decorate(member.__func__))
    return decorate(member) if callable(member) and not isinstance(member, type) else member


def _missing(name: str) -> Callable:
    def missing(*args: object, **options: object) -> None:
        raise NameError(f"name {name!r} is not defined")

    return missing


def _differs(own: object, hers: object) -> bool:
    if isinstance(hers, type):
        return not are_twins(own, hers)
    if isinstance(hers, FunctionType):
        return getattr(getattr(own, "__code__", None), "co_code", None) != hers.__code__.co_code
    return type(own) is not type(hers) or repr(own) != repr(hers)
