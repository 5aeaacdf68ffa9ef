"""Python's `Turtle`, which records on the sheet what it would show in a window."""

from __future__ import annotations

import contextlib
import copy
import re
from collections.abc import Iterator

from . import colours, sheet
from .history import History
from .look import Look
from .navigator import Navigator
from .screen import Screen, ignore, imitated
from .vector import Vec2D

FAR = 1e9
_SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}
_STROKE = ("pendown", "pensize", "pencolor")
_NEW_PEN = {
    "shown": True,
    "pendown": True,
    "pencolor": "black",
    "fillcolor": "black",
    "pensize": 1,
    "speed": 3,
    "stretchfactor": (1.0, 1.0),
    "shearfactor": 0.0,
    "outline": 1,
    "tilt": 0.0,
}
#: A letter's usual width, in pixels for each point of its size.
_LETTER_WIDTH = 0.7
_OVERHANG = {"left": 1, "center": 0.5, "right": 0}


def _number(value):
    """Bounded, and free of the dust that sines leave. A text raises, as it does in Python."""
    return round(max(-FAR, min(FAR, value * 1.0)), 6) + 0.0


def _font(font: object) -> list:
    """As Tk reads one: a family, then a size and styles if there are any."""
    if not isinstance(font, (tuple, list)):
        font = [word.strip("{}") for word in re.findall(r"\{.*?\}|\S+", str(font or ""))]
    family, size, *styles = (*font, *("Arial", 8)[len(font) :])
    style = " ".join(map(str, styles)) or "normal"
    return [str(family)[:50], _number(float(size)), style[:50]]


class RawTurtle(Navigator, Look, History):
    def __init__(self, canvas=None, shape="classic", undobuffersize=1000, visible=True):
        sheet.count()
        self.screen = Screen()
        self._pen = {**self._at_home(), **_NEW_PEN, "shown": visible, "resizemode": "noresize"}
        self._pen.update(turn=360.0, memory=undobuffersize)
        Look.shape(self, shape)
        self._loaded = dict(self._pen)
        self._is_loaded = False
        self._forget()
        sheet.turtles.append(self)

    def _here(self):
        return [_number(self.xcor()), _number(self.ycor())]

    def _stroke(self, points, colour, width):
        width = abs(_number(float(width)))
        return self._add(type="line", points=points, colour=colour, width=width)

    def _move(self, to):
        sheet.count()
        pen, point = self._pen, [_number(to[0]), _number(to[1])]
        self._remember()
        if pen["pendown"]:
            self._line = self._line or self._stroke([self._here()], pen["pencolor"], pen["pensize"])
            self._line["points"].append(point)
        if self._fill:
            self._fill["points"].append(point)
        if self._is_tracing:
            self._poly.append(to)
        pen["at"] = to

    def _set(self, **changes: object) -> None:
        self._remember()
        if any(key in _STROKE and value != self._pen[key] for key, value in changes.items()):
            self._line = None
        self._pen.update(changes)

    def _setting(self, key, value):
        return self._pen[key] if value is None else self._set(**{key: value})

    def _colour(self, key, args):
        if not args:
            return colours.answer(self._pen[key])
        if (colour := colours.read(args)) != self._pen[key]:
            self._set(**{key: colour})

    def penup(self):
        if self._pen["pendown"]:
            self._set(pendown=False)

    def pendown(self):
        if not self._pen["pendown"]:
            self._set(pendown=True)

    def isdown(self):
        return self._pen["pendown"]

    def pensize(self, width=None):
        return self._setting("pensize", width)

    def pencolor(self, *args):
        return self._colour("pencolor", args)

    def fillcolor(self, *args):
        return self._colour("fillcolor", args)

    def color(self, *args):
        if not args:
            return self.pencolor(), self.fillcolor()
        ink, paint = (args[:1], args[1:]) if len(args) == 2 else (args, args)
        self._set(pencolor=colours.read(ink), fillcolor=colours.read(paint))

    def pen(self, pen=None, **pendict):
        state = {key: self._pen[key] for key in (*_NEW_PEN, "resizemode")}
        if not pen and not pendict:
            return state
        changes = {**(pen if isinstance(pen, dict) else {}), **pendict}
        for key, value in changes.items():
            if key not in state:
                raise KeyError(key)
            if key in ("pencolor", "fillcolor"):
                changes[key] = colours.read([value])
            elif key == "stretchfactor" and isinstance(value, (int, float)):
                changes[key] = (value, value)
        self._set(**changes)

    def begin_fill(self):
        """The fill takes its place in the stack now, and so lies under its own outline."""
        sheet.count()
        self._remember()
        self._fill = self._fill or self._add(type="polygon", colour="")
        self._fill["points"] = [self._here()]
        self._line = None

    def end_fill(self):
        if self._fill and len(self._fill["points"]) > 2:
            self._remember()
            self._fill["colour"] = self._pen["fillcolor"]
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

    def begin_poly(self) -> None:
        self._poly, self._is_tracing = [self.position()], True

    def end_poly(self) -> None:
        self._is_tracing = False

    def get_poly(self) -> tuple | None:
        return self._poly and tuple(self._poly)

    @contextlib.contextmanager
    def poly(self) -> Iterator[None]:
        self.begin_poly()
        try:
            yield
        finally:
            self.end_poly()

    def teleport(self, x=None, y=None, *, fill_gap=False):
        refills = self.filling() and not fill_gap
        if refills:
            self.end_fill()
        self._set(at=Vec2D(self.xcor() if x is None else x, self.ycor() if y is None else y))
        self._line = None
        if refills:
            self.begin_fill()

    def dot(self, size=None, *color):
        if not color and isinstance(size, (str, tuple)):
            size, color = None, (size,)
        size = size or self.pensize() + max(self.pensize(), 4)
        colour = colours.read(color) if color else self._pen["pencolor"]
        sheet.count()
        self._remember()
        self._add(type="dot", at=self._here(), colour=colour, diameter=abs(_number(float(size))))
        self._line = None

    def write(self, arg, move=False, align="left", font=("Arial", 8, "normal")):
        text, font, align = str(arg)[:200], _font(font), align.lower()
        letters = max(map(len, text.split("\n")))
        ahead = _OVERHANG[align] * letters * abs(font[1]) * _LETTER_WIDTH
        sheet.count()
        with self._one_action():
            look = {"colour": self._pen["pencolor"], "align": align, "font": font}
            self._add(type="text", at=self._here(), text=text, **look)
            if move:
                imitated()  # A text's true width depends on the fonts of the pupil's machine.
                self.setx(self.xcor() + ahead)

    def stamp(self):
        sheet.count()
        self._remember()
        first = len(self._drawn)
        for corners, fill, outline, width in self._patches():
            for _ in corners:
                sheet.count()
            points = [[_number(x), _number(y)] for x, y in corners]
            if len(points) > 2:
                self._add(type="polygon", points=points, colour=colours.read([fill]))
                self._stroke([*points, points[0]], colours.read([outline]), width)
        self._line = None
        number = sheet.count()
        self._stamps[number] = self._drawn[first:]
        return number

    def speed(self, speed=None):
        if speed is not None:
            speed = _SPEEDS.get(speed, speed)
            speed = round(speed) if 0.5 < speed < 10.5 else 0
        return self._setting("speed", speed)

    def hideturtle(self):
        self._set(shown=False)

    def showturtle(self):
        self._set(shown=True)

    def isvisible(self):
        return self._pen["shown"]

    def clear(self):
        sheet.erase(lambda owner, shape: owner is self)
        self._forget()

    def reset(self):
        self.clear()
        self._pen.update(self._at_home(), **_NEW_PEN)

    def clone(self):
        sheet.count()
        twin = copy.copy(self)
        twin._pen, twin._loaded, twin._is_loaded = dict(self._pen), dict(self._pen), False
        twin._forget()
        sheet.turtles.append(twin)
        return twin

    def getscreen(self):
        return self.screen

    def getturtle(self):
        return self

    up, pu, down, pd, width = penup, penup, pendown, pendown, pensize
    ht, st, getpen = hideturtle, showturtle, getturtle
    onclick = ondrag = onrelease = ignore


class Turtle(RawTurtle):
    def __init__(self, shape="classic", undobuffersize=1000, visible=True):
        super().__init__(None, shape, undobuffersize, visible)
