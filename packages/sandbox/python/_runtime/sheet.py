"""The sheet that every turtle draws on. Its content is the `Drawing` of @nsi/turtle."""

from . import budget

MAX_POINTS = 20_000

#: The shapes, in the order in which Tk stacks them, each with the turtle that made it.
layers = []
turtles = []
settings = {"colormode": 1.0, "mode": "standard", "bgcolor": "white", "size": (960, 810)}
_points = 0
_loaded = dict(settings)


def count():
    """Only an endless loop fills the sheet, so it ends the call as one."""
    global _points
    _points += 1
    if _points > MAX_POINTS:
        budget.spend(budget.left + 1)


def add(owner, **shape):
    layers.append((owner, shape))
    return shape


def erase(is_doomed):
    layers[:] = [(owner, shape) for owner, shape in layers if not is_doomed(owner, shape)]


def shapes():
    """What can be seen: a fill that is not ended has no colour yet."""
    return [shape for _, shape in layers if shape["colour"]]


def settle():
    """Ends a top-level statement. The pens keep their settings unless it drew, and go home."""
    for turtle in turtles:
        if not layers:
            turtle._loaded = dict(turtle._pen)
        turtle._loaded.update(turtle._at_home())
        turtle._is_loaded = True
    _loaded.update(settings)
    restart()


def restart(keeps_turtles=False):
    """A blank sheet, with the turtles as loading left them."""
    global _points
    _points = 0
    layers.clear()
    settings.update(_loaded)
    turtles[:] = [turtle for turtle in turtles if turtle._is_loaded or keeps_turtles]
    for turtle in turtles:
        turtle._pen = dict(turtle._loaded)
        turtle._line = turtle._fill = None
