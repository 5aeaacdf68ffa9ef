"""The turtle's window. Nothing opens, nothing waits, and no event ever comes."""

import builtins
import contextlib

from . import colours, sheet, world
from .dummies import Dummy


def ignore(*args, **options):
    pass


def imitated(*args, **options):
    """For what would change the picture in Python and does not here: the outcome says so."""
    world.simulated.add("turtle")


class Canvas:
    """Enough of Tk's canvas to read the lines and fills back, as a pupil's test does."""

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
        pass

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
        sheet.settings["mode"] = mode.lower()
        self.resetscreen()

    def resetscreen(self):
        for turtle in sheet.turtles:
            turtle.reset()

    def clearscreen(self):
        self.resetscreen()
        sheet.settings.update(colormode=1.0, bgcolor="white")

    def turtles(self):
        return list(sheet.turtles)

    def getcanvas(self):
        return Canvas()

    def getshapes(self):
        return ["arrow", "blank", "circle", "classic", "square", "triangle", "turtle"]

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
        if canvwidth is canvheight is bg is None:
            return 400, 300
        if bg is not None:
            self.bgcolor(bg)

    def textinput(self, title, prompt):
        return builtins.input(prompt)

    def numinput(self, title, prompt, default=None, minval=None, maxval=None):
        return float(builtins.input())

    def no_animation(self):
        return contextlib.nullcontext()

    reset, clear = resetscreen, clearscreen
    mainloop = done = exitonclick = bye = update = tracer = delay = title = bgpic = save = ignore
    listen = onkey = onkeypress = onkeyrelease = onclick = onscreenclick = ontimer = ignore
    register_shape = addshape = setworldcoordinates = ignore


_screen = TurtleScreen()


def Screen():
    return _screen
