"""Python's turtle without a window: its functions are the methods of one turtle and one screen."""

# ruff: noqa: F401
from _runtime.colours import TurtleGraphicsError
from _runtime.look import Shape
from _runtime.pen import RawTurtle, Turtle
from _runtime.screen import Canvas, Screen, TurtleScreen, ignore
from _runtime.vector import Vec2D

Pen, RawPen, ScrolledCanvas, _Screen = Turtle, RawTurtle, Canvas, TurtleScreen
write_docstringdict = ignore


class Terminator(Exception):
    pass


# The first import may come in the middle of a call, and this turtle must outlive it.
_turtle = Turtle()
_turtle._is_loaded = True

# Where both have a method, such as `clear`, the function is the turtle's.
_functions = {
    name: getattr(owner, name)
    for owner in (Screen(), _turtle)
    for name in dir(type(owner))
    if not name.startswith("_")
}
globals().update(_functions)
for _name, _method in _functions.items():
    _method.__func__.__qualname__ = _method.__name__  # Python's errors show it.
_classes = "Pen RawPen RawTurtle Screen ScrolledCanvas Shape Terminator Turtle TurtleScreen Vec2D"
__all__ = [*_functions, *_classes.split(), "write_docstringdict"]
