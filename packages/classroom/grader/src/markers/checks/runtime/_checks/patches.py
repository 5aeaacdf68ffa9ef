"""What a check patches in the library is meant for the copy, however the copy imports it."""

from types import FunctionType, ModuleType

type Space = dict[str, object]


class Patches:
    def __init__(self, real: dict[str, Space], spaces: list[Space]) -> None:
        """`real` has the modules that the copy imports, and `spaces` its files."""
        self._real, self._spaces = real, spaces
        self._before = {name: dict(members) for name, members in real.items()}
        #: The checks' own copies of those modules, each beside what it held at first.
        self._own: dict[str, tuple[Space, Space]] = {}
        self._covered: list[tuple[Space, str, object]] = []

    def watch(self, name: str, module: ModuleType) -> None:
        if name in self._real:
            self._own[name] = vars(module), dict(vars(module))

    def beneath(self, name: str, key: str) -> object:
        """The real module's member, whatever has been lent to it."""
        real = self._real[name]
        return next(
            (old for space, k, old in self._covered if space is real and k == key), real[key]
        )

    def lend(self) -> None:
        """Before a call."""
        for name, (own, first) in self._own.items():
            for key in _changed(own, first):
                self._cover(self._real[name], key, own.get(key))
        for name, real in self._real.items():
            for key in _changed(real, self._before[name]):
                old = _unwrapped(self._before[name][key])
                for space in self._spaces:
                    for alias in [k for k, value in space.items() if _unwrapped(value) is old]:
                        self._cover(space, alias, real.get(key))

    def take_back(self) -> None:
        while self._covered:
            space, key, old = self._covered.pop()
            space[key] = old

    def _cover(self, space: Space, key: str, value: object) -> None:
        self._covered.append((space, key, space.get(key)))
        space[key] = value


def _changed(now: Space, before: Space) -> list[str]:
    return [] if now == before else [key for key, old in before.items() if now.get(key) is not old]


def _unwrapped(value: object) -> object:
    """The sandbox wraps some of `random` until the first draw."""
    return getattr(value, "__wrapped__", value) if type(value) is FunctionType else value
