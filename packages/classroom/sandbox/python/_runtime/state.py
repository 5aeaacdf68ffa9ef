"""Puts a program's variables back as they were after loading, so that calls are independent."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from types import CellType, FunctionType, MemberDescriptorType, ModuleType

MAX_CONTAINERS = 5000
_CONTAINERS = (dict, list, set, deque)


class State:
    def __init__(self, modules: Iterable[ModuleType]) -> None:
        self._modules = {module.__name__ for module in modules}
        self._containers = []
        #: What keeps variables outside a plain dict: classes, closures, objects with slots.
        self._holders = []
        seen = set()
        queue = deque(vars(module) for module in modules)
        while queue and len(self._containers) + len(self._holders) < MAX_CONTAINERS:
            value = queue.popleft()
            if type(value) not in (int, str, float, bool) and id(value) not in seen:
                seen.add(id(value))
                with suppress(Exception):  # The pupil's own __iter__ or __getattr__.
                    queue.extend(self._keep(value))
        self._copies = [_copy(container) for container in self._containers]
        self._attributes = [_attributes(holder) for holder in self._holders]

    def changes(self) -> bool:
        attributes = [_attributes(holder) for holder in self._holders]
        return _differ((self._containers, attributes), (self._copies, self._attributes))

    def restore(self) -> None:
        for container, copy in zip(self._containers, self._copies):
            if _differ(container, copy):
                base = _base(container)
                base.clear(container)
                (base.update if issubclass(base, (dict, set)) else base.extend)(container, copy)
        for holder, attributes in zip(self._holders, self._attributes):
            base, now = type if isinstance(holder, type) else object, _attributes(holder)
            for name in now.keys() - attributes.keys():
                base.__delattr__(holder, name)
            for name, value in attributes.items():
                if name not in now or now[name] is not value:
                    base.__setattr__(holder, name, value)

    def _keep(self, value: object) -> Iterable[object]:
        """Notes a value that can change, and yields what it leads to."""
        kind = type(value)
        if issubclass(kind, _CONTAINERS):
            self._containers.append(value)
        if issubclass(kind, dict):
            yield from (item for key, item in dict.items(value) if key != "__builtins__")
        elif issubclass(kind, (list, tuple, deque)):
            yield from value
        if kind in (staticmethod, classmethod):
            yield value.__func__
        elif kind is FunctionType and value.__module__ in self._modules:
            yield from (vars(value), value.__defaults__, value.__kwdefaults__)
            cells = zip(value.__code__.co_freevars, value.__closure__ or ())
            # That one holds a class's own dict, which only Python may write in.
            yield from (cell for name, cell in cells if name != "__classdict__")
        elif kind is CellType or (issubclass(kind, type) and value.__module__ in self._modules):
            yield from self._hold(value)
            yield from vars(value).values() if kind is not CellType else ()
        elif kind.__module__ in self._modules:
            yield kind
            yield from self._hold(value) if hasattr(kind, "__slots__") else ()
            yield getattr(value, "__dict__", None)

    def _hold(self, holder: object) -> Iterable[object]:
        self._holders.append(holder)
        return _attributes(holder).values()


def _attributes(holder: object) -> dict[str, object]:
    if isinstance(holder, type):
        # Python adds special names of its own, as when an instance is first copied.
        return {name: value for name, value in vars(holder).items() if name[:2] != "__"}
    found = {}
    for name in ["cell_contents"] if type(holder) is CellType else _slots(type(holder)):
        with suppress(AttributeError, ValueError):  # It is not set.
            found[name] = object.__getattribute__(holder, name)
    return found


def _slots(kind: type) -> list[str]:
    members = [member for base in kind.__mro__ for member in vars(base).items()]
    return [name for name, member in members if type(member) is MemberDescriptorType]


def _base(container: object) -> type:
    """The nearest class that Python provides, whose methods the pupil has not replaced."""
    providers = ("builtins", "collections")
    return next(base for base in type(container).__mro__ if base.__module__ in providers)


def _copy(container: object) -> object:
    return next(kind for kind in _CONTAINERS if isinstance(container, kind))(container)


def _differ(value: object, saved: object) -> bool:
    try:
        return value != saved
    except BaseException:  # The pupil's own __eq__, or a list that holds itself.
        return True
