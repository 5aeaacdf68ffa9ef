"""The sheet that every turtle draws on. Its content is the `Drawing` of @nsi/turtle."""

from . import budget

MAX_POINTS = 20_000

#: The shapes, in the order in which Tk stacks them, each with the turtle that made it.
layers = []
turtles = []
#: What `clearscreen` puts back.
BLANK = {"colormode": 1.0, "bgcolor": "white", "bgpic": "nopic", "tracer": 1, "delay": 10}
#: Values are replaced and never changed in place, so that a shallow copy keeps them.
settings = {**BLANK, "mode": "standard", "size": (960, 810), "canvas": (400, 300), "shapes": {}}
_points = 0
_loaded = dict(settings)


def count():
    """Only an endless loop fills the sheet, so it ends the call as one. Returns the count."""
    global _points
    _points += 1
    if _points > MAX_POINTS:
        budget.spend(budget.left + 1)
    return _points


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
    if not turtles:
        return
    turtles[:] = [turtle for turtle in turtles if turtle._is_loaded or keeps_turtles]
    for turtle in turtles:
        turtle._pen = dict(turtle._loaded)
        turtle._forget()
