"""Colours as Python's turtle reads them. The parent knows what each name looks like."""

import re

from . import sheet

#: Tk's names, which the parent sends with the program.
names = set()
_CODE = re.compile(r"#([0-9a-f]{3}){1,4}")


class TurtleGraphicsError(Exception):
    pass


def read(args):
    """A name or a code, from one argument or three."""
    colour = args[0] if len(args) == 1 else args
    if isinstance(colour, str):
        lower = colour.lower()
        if colour == "" or lower.replace(" ", "") in names or _CODE.fullmatch(lower):
            return colour
        raise TurtleGraphicsError(f"bad color string: {colour}")
    try:
        red, green, blue = colour
    except (TypeError, ValueError):
        raise TurtleGraphicsError(f"bad color arguments: {colour}") from None
    parts = (red, green, blue)
    if sheet.settings["colormode"] == 1:
        parts = tuple(round(255.0 * part) for part in parts)
    if not all(0 <= part <= 255 for part in parts):
        raise TurtleGraphicsError(f"bad color sequence: {colour}")
    return "#%02x%02x%02x" % parts


def answer(colour):
    """What `pencolor()` returns: a name as it was given, a code as three numbers."""
    if len(colour) not in (4, 7) or colour[0] != "#":
        return colour
    digits = colour[1:] if len(colour) == 7 else "".join(digit + "0" for digit in colour[1:])
    return tuple(part * sheet.settings["colormode"] / 255 for part in bytes.fromhex(digits))
