"""Python's `Turtle`, which records on the sheet what it would show in a window."""

import contextlib
import copy

from . import colours, sheet
from .navigator import Navigator
from .screen import Screen, ignore, imitated
from .vector import Vec2D

FAR = 1e9
_SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}
#: What a stamp leaves, facing east. Any other shape leaves an arrowhead.
_OUTLINES = {
    "square": [(10, 10), (-10, 10), (-10, -10), (10, -10)],
    "triangle": [(11.55, 0), (-5.77, 10), (-5.77, -10)],
    "circle": [Vec2D(10, 0).rotate(angle) for angle in range(0, 360, 18)],
    "blank": [],
}
_ARROWHEAD = [(0, 0), (-9, 5), (-7, 0), (-9, -5)]
_KEYS = {"pendown": "down", "pensize": "width", "pencolor": "ink", "fillcolor": "paint"}


def _number(value):
    """Bounded, and free of the dust that sines leave. A text raises, as it does in Python."""
    return round(max(-FAR, min(FAR, value * 1.0)), 6) + 0.0


class Turtle(Navigator):
    def __init__(self, shape="classic", undobuffersize=1000, visible=True):
        sheet.count()
        self.screen = Screen()
        self._pen = {**self._new_pen(), "turn": 360.0, "shape": shape, "shown": visible}
        self._loaded = dict(self._pen)
        self._is_loaded = False
        self._line = self._fill = None
        sheet.turtles.append(self)

    def _new_pen(self):
        pen = {"down": True, "width": 1, "ink": "black", "paint": "black", "speed": 3}
        return {**self._at_home(), **pen, "shown": True, "stretch": (1.0, 1.0, 1)}

    def _here(self):
        return [_number(self.xcor()), _number(self.ycor())]

    def _stroke(self, points, width):
        width = abs(_number(float(width)))
        return sheet.add(self, type="line", points=points, colour=self._pen["ink"], width=width)

    def _move(self, to):
        sheet.count()
        point = [_number(to[0]), _number(to[1])]
        if self._pen["down"]:
            self._line = self._line or self._stroke([self._here()], self._pen["width"])
            self._line["points"].append(point)
        if self._fill:
            self._fill["points"].append(point)
        self._pen["at"] = to

    def _set(self, key, value):
        if key in ("down", "width", "ink") and value != self._pen[key]:
            self._line = None
        self._pen[key] = value

    def _setting(self, key, value):
        return self._pen[key] if value is None else self._set(key, value)

    def _colour(self, key, args):
        return self._set(key, colours.read(args)) if args else colours.answer(self._pen[key])

    def penup(self):
        self._set("down", False)

    def pendown(self):
        self._set("down", True)

    def isdown(self):
        return self._pen["down"]

    def pensize(self, width=None):
        return self._setting("width", width)

    def pencolor(self, *args):
        return self._colour("ink", args)

    def fillcolor(self, *args):
        return self._colour("paint", args)

    def color(self, *args):
        if not args:
            return self.pencolor(), self.fillcolor()
        ink, paint = (args[:1], args[1:]) if len(args) == 2 else (args, args)
        self.pencolor(*ink)
        self.fillcolor(*paint)

    def pen(self, pen=None, **changes):
        if not pen and not changes:
            return {name: self._pen[_KEYS.get(name, name)] for name in (*_KEYS, "speed", "shown")}
        for name, value in {**(pen or {}), **changes}.items():
            is_colour = name in ("pencolor", "fillcolor")
            self._set(_KEYS.get(name, name), colours.read([value]) if is_colour else value)

    def begin_fill(self):
        """The fill takes its place in the stack now, and so lies under its own outline."""
        sheet.count()
        self._fill = self._fill or sheet.add(self, type="polygon", colour="")
        self._fill["points"] = [self._here()]
        self._line = None

    def end_fill(self):
        if self._fill and len(self._fill["points"]) > 2:
            self._fill["colour"] = self._pen["paint"]
        self._fill = None

    def filling(self):
        return self._fill is not None

    @contextlib.contextmanager
    def fill(self):
        self.begin_fill()
        try:
            yield
        finally:
            self.end_fill()

    def teleport(self, x=None, y=None, *, fill_gap=False):
        was_down, refills = self.isdown(), self.filling() and not fill_gap
        self.penup()
        if refills:
            self.end_fill()
        self.goto(self.xcor() if x is None else x, self.ycor() if y is None else y)
        self._set("down", was_down)
        if refills:
            self.begin_fill()

    def dot(self, size=None, *color):
        if not color and isinstance(size, (str, tuple)):
            size, color = None, (size,)
        size = size or self.pensize() + max(self.pensize(), 4)
        colour = colours.read(color) if color else self._pen["ink"]
        sheet.count()
        sheet.add(self, type="dot", at=self._here(), colour=colour, diameter=abs(_number(size)))
        self._line = None

    def write(self, arg, move=False, align="left", font=("Arial", 8, "normal")):
        """Without a screen no text has a width, so `move` does nothing."""
        font = font.split() if isinstance(font, str) else font
        family, size, style = (*font, *("Arial", 8, "normal")[len(font) :])[:3]
        text, font = str(arg)[:200], [str(family)[:50], _number(float(size)), str(style)[:50]]
        align = {"left": "left", "center": "center", "right": "right"}[align.lower()]
        sheet.count()
        look = {"colour": self._pen["ink"], "align": align, "font": font}
        sheet.add(self, type="text", at=self._here(), text=text, **look)

    def stamp(self):
        across, along, width = self._pen["stretch"]
        ahead, points = self._pen["facing"], []
        for x, y in _OUTLINES.get(self._pen["shape"], _ARROWHEAD):
            sheet.count()
            corner = self.position() + ahead * (x * along) + ahead.rotate(90) * (y * across)
            points.append([_number(corner[0]), _number(corner[1])])
        if points:
            sheet.add(self, type="polygon", points=points, colour=self._pen["paint"])
            self._stroke([*points, points[0]], width)
        self._line = None
        return len(sheet.layers)

    def shape(self, name=None):
        return self._setting("shape", name)

    def shapesize(self, stretch_wid=None, stretch_len=None, outline=None):
        across, along, width = self._pen["stretch"]
        if stretch_wid is stretch_len is outline is None:
            return across, along, width
        along = stretch_len or stretch_wid or along
        self._set("stretch", (stretch_wid or across, along, width if outline is None else outline))

    def speed(self, speed=None):
        if speed is not None:
            speed = _SPEEDS.get(speed, speed)
            speed = round(speed) if 0.5 < speed < 10.5 else 0
        return self._setting("speed", speed)

    def hideturtle(self):
        self._set("shown", False)

    def showturtle(self):
        self._set("shown", True)

    def isvisible(self):
        return self._pen["shown"]

    def clear(self):
        sheet.erase(lambda owner, shape: owner is self)
        self._line = self._fill = None

    def reset(self):
        self.clear()
        self._pen.update(self._new_pen())

    def clone(self):
        sheet.count()
        twin = copy.copy(self)
        twin._pen, twin._loaded, twin._is_loaded = dict(self._pen), dict(self._pen), False
        twin._line = twin._fill = None
        sheet.turtles.append(twin)
        return twin

    def getscreen(self):
        return self.screen

    def getturtle(self):
        return self

    up, pu, down, pd, width = penup, penup, pendown, pendown, pensize
    ht, st, turtlesize, getpen = hideturtle, showturtle, shapesize, getturtle
    onclick = ondrag = onrelease = setundobuffer = resizemode = ignore
    undo = undobufferentries = clearstamp = clearstamps = tilt = tiltangle = imitated
    shearfactor = shapetransform = get_shapepoly = begin_poly = end_poly = get_poly = imitated


class RawTurtle(Turtle):
    def __init__(self, canvas=None, *args, **options):
        super().__init__(*args, **options)
