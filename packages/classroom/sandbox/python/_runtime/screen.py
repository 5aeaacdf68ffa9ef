"""The turtle's window. Nothing opens, nothing waits, and no event ever comes."""

from __future__ import annotations

import builtins
import contextlib

from . import colours, sheet, world
from .colours import TurtleGraphicsError
from .dummies import Dummy
from .look import Shape, known_shapes


def ignore(*args, **options):
    pass


def imitated(*args, **options):
    """For what would change the picture in Python and does not here: the outcome says so."""
    world.simulated.add("turtle")


class Canvas:
    """Enough of Tk's canvas to read the lines and fills back, as a pupil's test does."""

    def __init__(self, *args: object, **options: object) -> None:
        self.items = []

    def find_all(self):
        self.items = [shape for shape in sheet.shapes() if "points" in shape]
        return tuple(range(len(self.items)))

    def type(self, item):
        return self.items[item]["type"]

    def coords(self, item):
        return [number for x, y in self.items[item]["points"] for number in (x, -y)]

    def itemcget(self, item, option):
        return str(self.items[item].get({"fill": "colour"}.get(option, option), 1.0))

    def __getattr__(self, name):
        return getattr(Dummy("tkinter"), name)


class TurtleScreen:
    def __init__(self, *args, **options):
        self.cv = self._canvas = Canvas()
        self._root = Dummy("tkinter")
        self.xscale = self.yscale = 1.0

    def __getattr__(self, name: str) -> int:
        if name in ("canvwidth", "canvheight"):
            return sheet.settings["canvas"][name == "canvheight"]
        raise AttributeError(f"'_Screen' object has no attribute {name!r}")

    def colormode(self, cmode=None):
        if cmode is None:
            return sheet.settings["colormode"]
        if cmode in (1, 255):
            sheet.settings["colormode"] = 255 if cmode == 255 else 1.0

    def bgcolor(self, *args):
        if not args:
            return colours.answer(sheet.settings["bgcolor"])
        sheet.settings["bgcolor"] = colours.read(args)

    def mode(self, mode=None):
        if mode is None:
            return sheet.settings["mode"]
        if mode.lower() not in ("standard", "logo", "world"):
            raise TurtleGraphicsError(f"No turtle-graphics-mode {mode.lower()}")
        sheet.settings["mode"] = mode.lower()
        self.resetscreen()

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        """Shapes are recorded in the program's own units, whatever the window shows."""
        if self.mode() != "world":
            self.mode("world")

    def tracer(self, n: int | None = None, delay: int | None = None) -> int | None:
        if n is None:
            return sheet.settings["tracer"]
        sheet.settings["tracer"] = int(n)
        self.delay(delay)

    def delay(self, delay: int | None = None) -> int | None:
        if delay is None:
            return sheet.settings["delay"]
        sheet.settings["delay"] = int(delay)

    def bgpic(self, picname: str | None = None) -> str | None:
        if picname is None:
            return sheet.settings["bgpic"]
        sheet.settings["bgpic"] = picname

    def register_shape(self, name: str, shape: object = None) -> None:
        """With no shape, `name` is a picture's file, which need not have been handed in."""
        if not isinstance(shape, Shape):
            shape = Shape("polygon" if isinstance(shape, (tuple, list)) else "image", shape)
        sheet.settings["shapes"] = {**sheet.settings["shapes"], name: shape}

    def resetscreen(self):
        for turtle in sheet.turtles:
            turtle.reset()

    def clearscreen(self):
        self.resetscreen()
        sheet.settings.update(sheet.BLANK)

    def turtles(self):
        return list(sheet.turtles)

    def getcanvas(self):
        return self.cv

    def getshapes(self):
        return sorted(known_shapes())

    def window_width(self):
        return sheet.settings["size"][0]

    def window_height(self):
        return sheet.settings["size"][1]

    def setup(self, width=0.5, height=0.75, startx=None, starty=None):
        """A fraction is a share of a screen of 1920 by 1080."""
        sheet.settings["size"] = tuple(
            int(size * whole) if isinstance(size, float) and size <= 1 else size
            for size, whole in ((width, 1920), (height, 1080))
        )

    def screensize(self, canvwidth=None, canvheight=None, bg=None):
        width, height = sheet.settings["canvas"]
        if canvwidth is canvheight is bg is None:
            return width, height
        sheet.settings["canvas"] = (canvwidth or width, canvheight or height)
        if bg is not None:
            self.bgcolor(bg)

    def textinput(self, title, prompt):
        return builtins.input(prompt)

    def numinput(self, title, prompt, default=None, minval=None, maxval=None):
        return float(builtins.input(prompt))

    @contextlib.contextmanager
    def no_animation(self):
        before = self.tracer()
        self.tracer(0)
        try:
            yield
        finally:
            self.tracer(before)

    reset, clear, addshape = resetscreen, clearscreen, register_shape
    mainloop = done = exitonclick = bye = update = title = save = ignore
    listen = onkey = onkeypress = onkeyrelease = onclick = onscreenclick = ontimer = ignore


_screen = TurtleScreen()


def Screen():
    return _screen
