"""Where a turtle is and where it faces. `_pen` holds its state, and `_move` leaves its trace."""

import math

from . import sheet
from .vector import Vec2D


def _is_logo():
    return sheet.settings["mode"] == "logo"


def _point(x, y):
    if y is not None:
        return Vec2D(x, y)
    return x.position() if isinstance(x, Navigator) else Vec2D(*x)


class Navigator:
    @staticmethod
    def _at_home():
        return {"at": Vec2D(0.0, 0.0), "facing": Vec2D(0.0, 1.0) if _is_logo() else Vec2D(1.0, 0.0)}

    def _turn(self, degrees):
        self._remember()
        self._pen["facing"] = self._pen["facing"].rotate(degrees)

    def _in_degrees(self, angle):
        return angle * (360 / self._pen["turn"])

    def _angle_of(self, vector):
        degrees = round(math.degrees(math.atan2(vector[1], vector[0])), 10) % 360
        return ((90 - degrees) % 360 if _is_logo() else degrees) / self._in_degrees(1)

    def forward(self, distance):
        self._move(self.position() + self._pen["facing"] * distance)

    def back(self, distance):
        self.forward(-distance)

    def left(self, angle):
        self._turn(self._in_degrees(angle))

    def right(self, angle):
        self._turn(-self._in_degrees(angle))

    def goto(self, x, y=None):
        self._move(_point(x, y))

    def setx(self, x):
        self.goto(x, self.ycor())

    def sety(self, y):
        self.goto(self.xcor(), y)

    def setheading(self, to_angle):
        degrees = self._in_degrees(to_angle)
        self._remember()
        self._pen["facing"] = self._at_home()["facing"].rotate(-degrees if _is_logo() else degrees)

    def home(self):
        self.goto(0, 0)
        self.setheading(0)

    def circle(self, radius, extent=None, steps=None):
        """An arc whose centre is `radius` to the left, as a run of equal chords."""
        degrees = 360 if extent is None else self._in_degrees(extent)
        if steps is None:
            steps = 1 + int(min(11 + abs(radius) / 6, 59) * abs(degrees) / 360)
        half_bend = (-degrees if radius < 0 else degrees) / steps / 2
        with self._one_action():
            for _ in range(steps):
                self._turn(half_bend)
                self.forward(2 * radius * math.sin(math.radians(half_bend)))
                self._turn(half_bend)

    def degrees(self, fullcircle=360.0):
        self._pen["turn"] = fullcircle

    def radians(self):
        self.degrees(math.tau)

    def position(self):
        return self._pen["at"]

    def xcor(self):
        return self.position()[0]

    def ycor(self):
        return self.position()[1]

    def heading(self):
        return self._angle_of(self._pen["facing"])

    def towards(self, x, y=None):
        return self._angle_of(_point(x, y) - self.position())

    def distance(self, x, y=None):
        return abs(_point(x, y) - self.position())

    fd, bk, backward, lt, rt = forward, back, back, left, right
    setpos, setposition, seth, pos = goto, goto, setheading, position
