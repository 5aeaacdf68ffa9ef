# What the pupil's code sees while it is tested: no keyboard, no window, no endless loop.
import ast, builtins, contextlib, io, os, random, re, sys, time, types

WINDOWS = """tkinter customtkinter turtle pygame pgzrun pyglet pyxel arcade p5 kandinsky ion PIL
    matplotlib pylab winsound playsound msvcrt keyboard curses webbrowser""".split()


class Stop(BaseException):
    pass


class World:
    steps = 0
    answers = 0
    #: Whether the call relied on a keyboard or a library that is only imitated.
    imitated = False
    #: The imitations that do something, by name.
    modules = {}
    drawing = []
    blank_sheet = lambda is_loading: None


def spend(steps=1):
    """Raises at every step once none is left, so that a bare `except:` keeps no loop alive."""
    World.steps -= steps
    if World.steps < 0:
        raise Stop


class Counted(ast.NodeTransformer):
    """Makes each turn of a loop spend a step, and each function that calls another."""

    def visit_While(self, node):
        self.generic_visit(node)
        step = ast.Expr(ast.Call(ast.Name("__step__", ast.Load()), [], []))
        node.body.insert(0, ast.fix_missing_locations(ast.copy_location(step, node)))
        return node

    visit_For = visit_While

    def visit_FunctionDef(self, node):
        is_calling = any(isinstance(inner, ast.Call) for inner in ast.walk(node))
        return self.visit_While(node) if is_calling else self.generic_visit(node)


def count_lines(frame, event, argument):
    """Serves in place of `Counted` for functions that are already compiled."""
    spend(0.05)
    return None if frame.f_globals is globals() else count_lines


class Anything:
    """Accepts every use, and does nothing."""

    def __init__(self, *args, **options):
        World.imitated = True
        spend()

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return Anything()

    def __call__(self, *args, **options):
        return args[0] if args and isinstance(args[0], types.FunctionType) else Anything()

    def __radd__(self, other):
        return other

    __add__ = __radd__
    __getitem__ = __setitem__ = __call__

    def __iter__(self):
        return iter(())

    def __mro_entries__(self, bases):
        return (Anything,)


def imitation(name, star_names=()):
    if name in World.modules:
        return World.modules[name]
    module = types.ModuleType(name)
    module.__all__ = list(star_names)
    module.__getattr__ = lambda attribute: Anything().__getattr__(attribute)
    return module


class Console(io.StringIO):
    def write(self, text):
        spend(len(text) // 20)
        return super().write(text)


def answer(prompt=""):
    World.imitated = True
    World.answers += 1
    spend(10)
    if re.search(r"(?i)nom\b|pseudo|name", str(prompt)):
        return "ABCDEFG"[World.answers % 7] * 3
    yes = re.search(r"(?i)\b(o|oui|y|yes)\W+(ou\W+)?(n|non|no)\b", str(prompt))
    return yes.group(1) if yes else str((World.answers - 1) % 7 + 1)


def leave(code=None):
    raise SystemExit(code)


@contextlib.contextmanager
def replaced(changes):
    """Sets entries of dictionaries for a while. Each change is (dictionary, key, value)."""
    absent = object()
    before = [(entries, key, entries.get(key, absent)) for entries, key, _ in changes]
    for entries, key, value in changes:
        entries[key] = value
    try:
        yield
    finally:
        for entries, key, value in before:
            if value is absent:
                entries.pop(key, None)
            else:
                entries[key] = value


def quietly():
    def ignore(*args, **options):
        return 0

    changes = [(vars(builtins), "exit", leave), (vars(builtins), "quit", leave)]
    changes += [(vars(builtins), "input", answer), (vars(builtins), "help", ignore)]
    changes += [(vars(time), "sleep", ignore), (vars(os), "system", ignore)]
    changes += [(vars(sys), "stdout", io.StringIO()), (vars(sys), "stderr", io.StringIO())]
    return replaced(changes + [(sys.modules, *entry) for entry in World.modules.items()])
