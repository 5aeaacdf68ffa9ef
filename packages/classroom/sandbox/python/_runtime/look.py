"""What a turtle looks like, which is what its stamp leaves. `_pen` holds its state."""

from __future__ import annotations

import math

from . import sheet
from .colours import TurtleGraphicsError
from .vector import Vec2D

_HALF_TURTLE = ((2, 14), (1, 10), (4, 7), (7, 9), (9, 8), (6, 5), (7, 1), (5, -3), (8, -6), (6, -8))
_HALF_TURTLE += ((4, -5),)
#: Each faces up. A picture has no outline.
OUTLINES = {
    "arrow": ((-10, 0), (10, 0), (0, 10)),
    "blank": None,
    "circle": tuple(
        tuple(round(part, 2) for part in Vec2D(10, 0).rotate(angle)) for angle in range(0, 360, 18)
    ),
    "classic": ((0, 0), (-5, -9), (0, -7), (5, -9)),
    "square": ((10, -10), (10, 10), (-10, 10), (-10, -10)),
    "triangle": ((10, -5.77), (0, 11.55), (-10, -5.77)),
    "turtle": ((0, 16), *((-x, y) for x, y in _HALF_TURTLE), (0, -7), *reversed(_HALF_TURTLE)),
}


class Shape:
    def __init__(self, type_: str, data: object = None) -> None:
        if type_ not in ("polygon", "image", "compound"):
            raise TurtleGraphicsError(f"There is no shape type {type_}")
        self._type = type_
        self._data = [] if type_ == "compound" else data

    def addcomponent(self, poly: tuple, fill: object, outline: object = None) -> None:
        if self._type != "compound":
            raise TurtleGraphicsError(f"Cannot add component to {self._type} Shape")
        self._data.append([poly, fill, fill if outline is None else outline])


def known_shapes() -> dict[str, Shape]:
    given = {name: Shape("polygon" if data else "image", data) for name, data in OUTLINES.items()}
    return {**given, **sheet.settings["shapes"]}


class Look:
    def shape(self, name: str | None = None) -> str | None:
        if name is not None and name not in known_shapes():
            raise TurtleGraphicsError(f"There is no shape named {name}")
        if name is None:
            return self._pen["shape"]
        self._pen["shape"] = name

    def resizemode(self, rmode: str | None = None) -> str | None:
        if rmode is None:
            return self._pen["resizemode"]
        if rmode.lower() in ("auto", "user", "noresize"):
            self._set(resizemode=rmode.lower())

    def shapesize(
        self,
        stretch_wid: float | None = None,
        stretch_len: float | None = None,
        outline: float | None = None,
    ) -> tuple | None:
        across, along = self._pen["stretchfactor"]
        if stretch_wid is stretch_len is outline is None:
            return across, along, self._pen["outline"]
        if 0 in (stretch_wid, stretch_len):
            raise TurtleGraphicsError("stretch_wid/stretch_len must not be zero")
        stretch = (stretch_wid or across, stretch_len or stretch_wid or along)
        outline = self._pen["outline"] if outline is None else outline
        self._set(resizemode="user", stretchfactor=stretch, outline=outline)

    def shearfactor(self, shear: float | None = None) -> float | None:
        if shear is None:
            return self._pen["shearfactor"]
        self._set(resizemode="user", shearfactor=shear)

    def tiltangle(self, angle: float | None = None) -> float | None:
        """The tilt is kept in radians, clockwise."""
        unit = self._in_degrees(1 if sheet.settings["mode"] == "logo" else -1)
        if angle is None:
            return math.degrees(self._pen["tilt"]) / unit % self._pen["turn"]
        self._set(resizemode="user", tilt=math.radians(angle * unit) % math.tau)

    def settiltangle(self, angle: float) -> None:
        """Python 3.13 removed it, and schools have older ones."""
        self.tiltangle(angle)

    def tilt(self, angle: float) -> None:
        self.tiltangle(angle + self.tiltangle())

    def shapetransform(
        self,
        t11: float | None = None,
        t12: float | None = None,
        t21: float | None = None,
        t22: float | None = None,
    ) -> tuple | None:
        """The matrix that stretches the shape, then shears it, then tilts it."""
        across, along = self._pen["stretchfactor"]
        tilt = math.degrees(self._pen["tilt"])
        first = Vec2D(across, 0).rotate(-tilt)
        second = Vec2D(along * self._pen["shearfactor"], along).rotate(-tilt)
        matrix, given = (first[0], second[0], first[1], second[1]), (t11, t12, t21, t22)
        if given == (None,) * 4:
            return matrix
        a, b, c, d = (old if new is None else new for old, new in zip(matrix, given))  # noqa: B905
        if a * d == b * c:
            raise TurtleGraphicsError("Bad shape transform matrix: must not be singular")
        tilt = math.atan2(-c, a) % math.tau
        first, second = (Vec2D(*column).rotate(math.degrees(tilt)) for column in ((a, c), (b, d)))
        self._pen.update(resizemode="user", tilt=tilt, shearfactor=second[0] / second[1])
        self._pen["stretchfactor"] = (first[0], second[1])

    def get_shapepoly(self) -> tuple | None:
        shape = known_shapes()[self._pen["shape"]]
        if shape._type == "polygon":
            return self._resized(shape._data, self._pen["resizemode"])

    def _resized(self, outline: tuple, mode: str) -> tuple:
        if mode == "noresize":
            return tuple(outline)
        scale = max(1, self._pen["pensize"] / 5) if mode == "auto" else None
        a, b, c, d = (scale, 0, 0, scale) if scale else self.shapetransform()
        return tuple((a * x + b * y, c * x + d * y) for x, y in outline)

    def _patches(self) -> list[tuple]:
        """The polygons of the turtle where it stands: corners, fill, outline and its width."""
        pen, shape = self._pen, known_shapes()[self._pen["shape"]]
        mode = "user" if shape._type == "compound" else pen["resizemode"]
        width = {"auto": pen["pensize"], "user": pen["outline"]}.get(mode, 1)
        own = [(shape._data, pen["fillcolor"], pen["pencolor"])]
        at, ahead, right = pen["at"], pen["facing"], pen["facing"].rotate(-90)
        return [
            ([at + right * x + ahead * y for x, y in self._resized(outline, mode)], *colours, width)
            for outline, *colours in {"polygon": own, "compound": shape._data}.get(shape._type, [])
        ]

    turtlesize = shapesize
