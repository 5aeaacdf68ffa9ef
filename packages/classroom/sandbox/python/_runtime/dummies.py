"""Stand-ins for libraries that open windows or make noise: they accept anything and do nothing."""

from types import FunctionType, ModuleType

from . import budget, world

#: Libraries whose absence should not change what a function computes.
HARMLESS = frozenset(
    """tkinter Tkinter customtkinter ttkbootstrap turtle pygame pgzrun pgzero pyglet pyxel arcade p5
    kandinsky ion casioplot ti_system ti_draw PIL matplotlib mpl_toolkits pylab winsound playsound
    msvcrt keyboard curses ctypes readline termios tty webbrowser antigravity IPython ipywidgets
    ipycanvas basthon capytale lycee pytest nose pdb""".split()
)

_KEYS = {"SPACE": 32, "LEFT": 65361, "UP": 65362, "RIGHT": 65363, "DOWN": 65364}
#: What a program compares an event with keeps its real value, so that a check can press a key.
CONSTANTS = {f"pyglet.window.key.{name}": code for name, code in _KEYS.items()}


def _member(owner: str, name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    path = f"{owner}.{name}"
    return CONSTANTS.get(path) or Dummy(path)._use()


class Dummy:
    def __init__(self, path="", *args, **options):
        self._path = path
        self._library = path.partition(".")[0]

    def _use(self, *args):
        world.simulated.add(self._library)
        budget.spend(5)
        return self

    def __getattr__(self, name):
        return _member(self._path, name)

    def __call__(self, *args, **options):
        is_decorating = len(args) == 1 and isinstance(args[0], FunctionType)
        return args[0] if is_decorating else Dummy(self._library)._use()

    def __mro_entries__(self, bases):
        methods = {"__init__": lambda *args, **options: None, "__getattr__": self.__getattr__}
        return (type(self._library, (_Parent,), methods),)

    def __add__(self, other):
        return other if isinstance(other, str) else self._use()

    __radd__ = __add__
    __getitem__ = __setitem__ = __enter__ = __neg__ = __abs__ = __round__ = _use
    __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = _use
    __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = __pow__ = __rpow__ = __matmul__ = _use
    __or__ = __ror__ = __and__ = __rand__ = __xor__ = __invert__ = __pos__ = __delitem__ = _use

    def _deny(self, *args: object) -> bool:
        self._use()
        return False

    __lt__ = __le__ = __gt__ = __ge__ = __bool__ = __exit__ = _deny
    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        return self._use() is other

    def __index__(self):
        self._use()
        return 0

    __int__ = __len__ = __index__

    def __float__(self):
        return float(self.__index__())

    def __iter__(self):
        return iter(range(self.__index__()))

    def __format__(self, spec):
        return repr(self)

    def __repr__(self):
        world.simulated.add(self._library)
        return f"<{self._library}>"


# Python's own errors name the class.
Dummy.__name__ = Dummy.__qualname__ = "imitation"


class _Parent:
    """`super().title(...)` skips `__getattr__`, so the usual methods of a window are spelt out."""

    title = geometry = pack = grid = mainloop = clear = update = lambda *args, **options: None


def module(name, star_names):
    """A module that has every name. `import *` takes `star_names`."""
    dummy = ModuleType(name)
    dummy.__path__ = []
    dummy.__all__ = star_names
    dummy.__getattr__ = lambda member: _member(name, member)
    return dummy
