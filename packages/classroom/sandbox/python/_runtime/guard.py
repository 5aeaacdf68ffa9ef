"""Tells the host when a pupil's code reaches for what is not its own: `Prying` in prying.ts.

What counts is who reads, and whose it is. So her own frames are hers to see, a teacher's check may
trace her function, and `logging` may walk the stack for her.
"""

import builtins
import errno
import gc
import os
import sys
from sys import _getframe
from types import CodeType, FrameType, FunctionType, ModuleType

from . import audit, budget, reserved
from .host import tell
from .outline import Outline
from .prying import may_pry, ways_in

__builtins__ = dict(vars(builtins))  # She can change the real ones.

_LIBRARY = ("/lib/", "<frozen ")
#: What we put between her and the library: `open` and `import`.
_GO_BETWEENS = tuple(f"/sandbox/_runtime/{name}.py" for name in ("machine", "imports", "older"))
#: The parts of the library that hand over whatever they are asked to read.
_MIRRORS = ("/dis.py", "/string/__init__.py", "/pdb.py", "/bdb.py", "/pkgutil.py")
_MIRRORS_IN_INSPECT = ("_getmembers", "getclosurevars", "getsourcelines")
#: What carries the checks into this interpreter.
_CARRIERS = "ast base64 binascii json json.decoder marshal"
_EVENTS = {
    "gc": "gc.get_objects gc.get_referrers gc.get_referents",
    "frames": "sys._current_frames sys._current_exceptions",
    "tracing": "sys.addaudithook sys.monitoring.register_callback sys.settrace sys.setprofile",
    "ctypes": "ctypes.dlopen ctypes.dlsym ctypes.cdata ctypes.PyObj_FromPtr ctypes.call_function",
}
_WAYS = {event: way for way, events in _EVENTS.items() for event in events.split()}
_WATCHED = {*_WAYS, "exec", "function.__new__", "open", "sys._getframe"}
_WATCHED |= {"object.__getattr__", "object.__setattr__"}

#: `id` would do, but it is audited.
_identity = object.__hash__
#: Her code, by identity, with the rank of its file.
_hers: dict[int, tuple[CodeType, int]] = {}
_carried: list[tuple[dict[str, object], dict[str, object]]] = []


def watch(ranks: dict[Outline, int]) -> None:
    """Before any of them runs."""
    for file, rank in ranks.items():
        for part in file.statements:
            claim(part.code, rank)
            for way, line in ways_in(part.node) if may_pry(part.code) else ():
                tell(f"pried {way} {rank} {line}")


def claim(code: CodeType, rank: int) -> None:
    _hers[_identity(code)] = code, rank
    for constant in code.co_consts:
        if type(constant) is CodeType:
            claim(constant, rank)


def check_modules(is_loading: bool = False) -> None:
    """Once trusted code has run, a patch may be its own, unless it is made of her code."""
    if not all(saved.items() <= live.items() for saved, live in _carried):
        tell("pried modules")
    if any(is_loading or is_hers(getattr(new, "__code__", None)) for new in reserved.patches()):
        tell("pried library")


def is_hers(code: CodeType) -> bool:
    return _identity(code) in _hers


def _behind(frame: FrameType | None) -> FrameType | None:
    """Her frame, if this is one, or the library at work for one."""
    while frame and not is_hers(code := frame.f_code):
        frame = frame.f_back if code.co_filename.startswith(_LIBRARY + _GO_BETWEENS) else None
    return frame


def _is_handed_over(reader: FrameType) -> bool:
    code = reader.f_code
    if code.co_filename.endswith("/inspect.py") and code.co_name in _MIRRORS_IN_INSPECT:
        return True
    return is_hers(code) or code.co_filename.endswith(_MIRRORS)


def _is_foreign(thing: object) -> bool:
    if type(thing) not in (FrameType, FunctionType):
        return False
    code = thing.f_code if type(thing) is FrameType else thing.__code__
    return not is_hers(code) and not code.co_filename.startswith(_LIBRARY)


def _way(event: str, args: tuple, reader: FrameType, rank: int) -> str | None:
    """How this event, which her code brought about, leads out of it."""
    match event, args:
        case ("object.__setattr__", [thing, *_]) if _is_foreign(thing):
            return "globals" if _is_handed_over(reader) else None
        case ("exec" | "function.__new__" | "object.__setattr__", [*_, CodeType() as code]):
            if is_hers(reader.f_code):
                budget.watch(code)
            is_import = reader.f_code.co_filename.startswith("<frozen ")
            if not (is_import and code.co_filename.startswith((*_LIBRARY, "/sandbox/library/"))):
                claim(code, rank)
        case ("open", [path, *_]) if type(path) is not int and reserved.has_file(path):
            raise FileNotFoundError(errno.ENOENT, "No such file or directory", path)  # As at home.
        case ("open", [str(path), _, int(flags)]):
            is_ours = path.startswith(("/lib/", "/sandbox/"))
            return "modules" if is_ours and flags & (os.O_WRONLY | os.O_RDWR) else None
        case ("sys._getframe", [frame]):
            return "frames" if is_hers(reader.f_code) and _is_foreign(frame) else None
        case ("object.__getattr__", [thing, name]) if _is_foreign(thing):
            # `traceback` looks there for a name to suggest, and shows no value.
            is_shown = name == "f_locals" and reader.f_code.co_name != "_compute_suggestion_error"
            if is_shown or _is_handed_over(reader):
                return "frames" if type(thing) is FrameType else "globals"
        case ("subclasses", [kind]) if _is_handed_over(reader):
            return "subclasses" if any(map(_is_ours, _subclasses(kind))) else None
        case ("modules" | "tracing", _):
            return event if _is_handed_over(reader) else None
        case ("sys.settrace" | "sys.monitoring.register_callback", _) if _is_doctest(reader):
            return None
    return _WAYS.get(event)


def _is_ours(kind: type) -> bool:
    return str(kind.__module__).startswith(("_runtime", "_checks"))


def _is_doctest(frame: FrameType | None) -> bool:
    """It sets up a debugger for each example, and takes it down."""
    while frame and frame.f_code.co_filename.startswith(_LIBRARY):
        if frame.f_code.co_filename.endswith("/doctest.py"):
            return True
        frame = frame.f_back
    return False


def _notice(event: str, args: tuple) -> None:
    """The event comes from two frames up."""
    if audit.is_muted or not _hers:
        return
    audit.is_muted = True
    try:
        reader = _getframe(1).f_back
        if frame := _behind(reader):
            rank = _hers[_identity(frame.f_code)][1]
            if way := _way(event, args, reader, rank):
                tell(f"pried {way} {rank} {frame.f_lineno}")
    finally:
        audit.is_muted = False


def _audit(event: str, args: tuple) -> None:
    if event in _WATCHED and not audit.is_muted:
        _notice(event, args)


def _watch_attribute(kind: type, name: str) -> None:
    """Python audits `__code__` and `f_code`, but not these."""
    members = gc.get_referents(kind.__dict__)[0]
    read = members[name].__get__

    def watched(thing: object) -> object:
        _notice("object.__getattr__", (thing, name))
        return read(thing)

    members[name] = property(watched)


_subclasses = type.__subclasses__


def _watched_subclasses(kind: type) -> list[type]:
    _notice("subclasses", (kind,))
    return _subclasses(kind)


def _screen(module: ModuleType) -> ModuleType:
    """What stands for one of our modules: only our own library, such as `turtle`, sees through."""

    def attribute(name: str) -> object:
        if not name.startswith("__"):
            _notice("modules", ())
            if _getframe(1).f_code.co_filename.startswith("/sandbox/"):
                return getattr(module, name)
        raise AttributeError(name)

    class Screen(ModuleType):
        def __setattr__(self, name: str, value: object) -> None:
            _notice("modules", ())

    screen = Screen(module.__name__)
    vars(screen)["__getattr__"] = attribute
    return screen


def _watched_monitoring() -> ModuleType:
    """Most of what would stop a check from watching her is not audited."""
    real, watched = sys.monitoring, ModuleType("sys.monitoring")

    def attribute(name: str) -> object:
        _notice("tracing", ())
        return getattr(real, name)

    watched.__getattr__ = attribute
    return watched


def install() -> None:
    for name in ("f_locals", "f_globals", "f_builtins"):
        _watch_attribute(FrameType, name)
    for name in ("__globals__", "__closure__", "__builtins__"):
        _watch_attribute(FunctionType, name)
    gc.get_referents(type.__dict__)[0]["__subclasses__"] = _watched_subclasses
    sys._clear_internal_caches()
    sys.monitoring = _watched_monitoring()
    for name in [name for name in sys.modules if name.partition(".")[0] == "_runtime"]:
        sys.modules[name] = _screen(sys.modules[name])
    for module in map(vars, filter(None, map(sys.modules.get, _CARRIERS.split()))):
        _carried.append(({key: value for key, value in module.items() if callable(value)}, module))
    _carried.append(({key: vars(builtins)[key] for key in ("compile", "exec")}, vars(builtins)))
    sys.addaudithook(_audit)
