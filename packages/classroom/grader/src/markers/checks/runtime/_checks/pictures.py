"""Tells whether two turtle drawings look the same, whatever the order of their strokes."""

import math
from collections.abc import Iterator
from itertools import pairwise

from _runtime import sheet

type Shape = dict
type Cell = tuple[int, int]

#: The side of a cell, in pixels. Ink may be off by one cell, as two ways to draw a circle are.
CELL = 2
#: A larger picture is seen from further away.
MAX_CELLS = 400
#: Of turtles made anew at each call, only the first and the last few can still be in use.
MAX_TURTLES = 10
_AROUND = [(dx, dy) for dx in (0, -1, 1) for dy in (0, -1, 1)]


def fresh_sheet() -> None:
    """Each picture starts with new pens, wherever the last one left them."""
    settings = dict(sheet.settings)
    sheet.restart(keeps_turtles=True)
    sheet.settings.update(settings)
    for turtle in sheet.turtles[:MAX_TURTLES] + sheet.turtles[MAX_TURTLES:][-MAX_TURTLES:]:
        turtle.reset()


def end_strokes() -> None:
    """So that what the next call draws is a shape of its own, and has room."""
    if sheet.layers and sheet.count() > sheet.MAX_POINTS // 4:
        fresh_sheet()
    for turtle in sheet.turtles:
        if turtle.isdown():
            turtle.penup()
            turtle.pendown()


def look_alike(expected: list[Shape], got: list[Shape], colours: dict[str, str]) -> bool:
    if expected == got:
        return True
    if _labels(expected) != _labels(got):
        return False
    spans = [_span(expected + got, axis) for axis in (0, 1)]
    cell = max(CELL, max(spans) / MAX_CELLS)
    if cell > 2 * max(CELL, *(_span(expected, axis) / MAX_CELLS for axis in (0, 1))):
        return False
    a, b = (_ink(shapes, cell, colours) for shapes in (expected, got))
    return a.keys() == b.keys() and all(_covers(a[k], b[k]) and _covers(b[k], a[k]) for k in a)


def _labels(shapes: list[Shape]) -> list[tuple]:
    labels = (shape for shape in shapes if shape["type"] == "text")
    return sorted({(label["text"].strip(), *map(round, label["at"])) for label in labels})


def _span(shapes: list[Shape], axis: int) -> float:
    places = [point[axis] for shape in shapes for point in _outline(shape)]
    return max(places, default=0) - min(places, default=0)


def _outline(shape: Shape) -> list[list[float]]:
    if shape["type"] != "dot":
        return shape.get("points", [])
    (x, y), radius = shape["at"], shape["diameter"] / 2
    angles = (math.tau * n / 36 for n in range(36))
    return [[x + radius * math.cos(angle), y + radius * math.sin(angle)] for angle in angles]


def _ink(shapes: list[Shape], cell: float, colours: dict[str, str]) -> dict[tuple, set[Cell]]:
    """The cells of each kind of stroke and of each colour of fill, less what later fills hide."""
    ink: dict[tuple, set[Cell]] = {}
    for shape in shapes:
        colour = shape["colour"].lower().replace(" ", "")
        points = [(x / cell, y / cell) for x, y in _outline(shape)]
        if shape["type"] == "line":
            key, cells = (colours.get(colour, colour), round(shape["width"])), set(_along(points))
        else:
            key, cells = (colours.get(colour, colour),), set(_inside(points))
            # A fill hides a stroke that it crosses, but not one that runs along its edge.
            core = cells - {(x + dx, y + dy) for x, y in _along(points) for dx, dy in _AROUND}
            for other, under in ink.items():
                under -= cells if len(other) == 1 else core
        ink.setdefault(key, set()).update(cells)
    return {key: cells for key, cells in ink.items() if cells}


def _along(points: list[tuple[float, float]]) -> Iterator[Cell]:
    for (x, y), (to_x, to_y) in pairwise(points):
        if (x, y) != (to_x, to_y):
            count = math.ceil(max(abs(to_x - x), abs(to_y - y)))
            for n in range(count + 1):
                yield round(x + (to_x - x) * n / count), round(y + (to_y - y) * n / count)


def _inside(points: list[tuple[float, float]]) -> Iterator[Cell]:
    crossings: dict[int, list[float]] = {}
    for (x, y), (to_x, to_y) in pairwise(points + points[:1]):
        for row in range(math.ceil(min(y, to_y)), math.ceil(max(y, to_y))):
            crossings.setdefault(row, []).append(x + (to_x - x) * (row - y) / (to_y - y))
    for row, places in crossings.items():
        places.sort()
        for start, end in zip(places[::2], places[1::2]):
            yield from ((column, row) for column in range(math.ceil(start), math.ceil(end)))


def _covers(cells: set[Cell], others: set[Cell]) -> bool:
    return all(any((x + dx, y + dy) in cells for dx, dy in _AROUND) for x, y in others - cells)
