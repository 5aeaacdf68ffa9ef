# A turtle with no window. It adds to `World.drawing` a shape for each stroke and for each fill.
import cmath, math, types


class Vec2D(tuple):
    def __new__(cls, x, y):
        return super().__new__(cls, (x, y))

    def __getnewargs__(self):
        return tuple(self)

    def __add__(self, other):
        return Vec2D(*map(sum, zip(self, other)))

    def __sub__(self, other):
        return self + (-other[0], -other[1])


class TurtleGraphicsError(Exception):
    pass


class Quiet:
    """What changes nothing in the picture is ignored. The rest of what is missing is a doubt."""

    IGNORED = """speed hideturtle ht showturtle st shape shapesize turtlesize write dot tracer update
        delay title setup screensize bgcolor bgpic mainloop done exitonclick bye listen onkey
        onkeypress onclick onscreenclick ontimer""".split()
    IMITATED = """stamp undo tilt mode degrees radians teleport clone getcanvas setworldcoordinates
        textinput numinput register_shape addshape fill""".split()

    def __getattr__(self, name):
        if name not in self.IGNORED + self.IMITATED:
            raise AttributeError(name)
        return (lambda *args, **options: None) if name in self.IGNORED else lambda *a, **o: Anything()


class Screen(Quiet):
    scale = loaded_scale = 1
    every = []

    def colormode(self, cmode=None):
        Screen.scale = cmode or Screen.scale
        return Screen.scale

    def turtles(self):
        return list(Screen.every)

    def window_width(self):
        return 960

    def window_height(self):
        return 810

    def resetscreen(self):
        for turtle in Screen.every:
            turtle.reset()

    clearscreen = clear = reset = resetscreen


def colour_of(args):
    """Three components from 0 to 255, or else a name."""
    colour = args[0] if len(args) == 1 else args
    if isinstance(colour, str):
        is_code = len(colour) == 7 and colour[0] == "#"
        return tuple(bytes.fromhex(colour[1:])) if is_code else colour
    if len(colour) != 3 or not all(0 <= part <= Screen.scale for part in colour):
        raise TurtleGraphicsError("bad color sequence: %s" % (colour,))
    return tuple(round(part * 255 / Screen.scale) for part in colour)


class Turtle(Quiet):
    """Its place and its heading are complex numbers."""

    def __init__(self, *args, **options):
        self.screen = Screen()
        self._start({"pendown": True, "pensize": 1, "pencolor": "black", "fillcolor": "black"})
        self._new, self._loaded = dict(self._pen), None
        Screen.every.append(self)

    def _start(self, pen):
        self._pen, self._at, self._way, self._fill = dict(pen), 0j, 1 + 0j, None

    def _add(self, kind, points, colour):
        width = max(self._pen["pensize"], 1) if kind == "line" else 0
        shape = types.SimpleNamespace(kind=kind, points=points, colour=colour, width=width, by=self)
        World.drawing.append(shape)
        return shape

    def _move(self, to):
        spend(0.2)
        ends = [(round(z.real, 4), round(z.imag, 4)) for z in (self._at, to)]
        if self._pen["pendown"] and ends[0] != ends[1]:
            self._add("line", ends, self._pen["pencolor"])
        if self._fill:
            self._fill.points.append(ends[1])
        self._at = to

    def _colour(self, key, args):
        if args:
            self._pen[key] = colour_of(args)
        kept = self._pen[key]
        return kept if isinstance(kept, str) else tuple(part * Screen.scale / 255 for part in kept)

    def _vector(self, x, y):
        return x._at if isinstance(x, Turtle) else complex(*(x if y is None else (x, y)))

    def goto(self, x, y=None):
        self._move(self._vector(x, y))

    def forward(self, distance):
        self._move(self._at + self._way * distance)

    def left(self, angle):
        self._way *= cmath.rect(1, math.radians(angle))

    def setheading(self, to_angle):
        self._way = cmath.rect(1, math.radians(to_angle))

    def circle(self, radius, extent=None, steps=None):
        centre, steps = self._at + self._way * 1j * radius, steps or 24
        for _ in range(steps):
            self.left((360 if extent is None else extent) / steps * (-1 if radius < 0 else 1))
            self._move(centre - self._way * 1j * radius)

    def home(self):
        self._move(0j)
        self.setheading(0)

    def pen(self, pen=None, **changes):
        for key, value in dict(pen or {}, **changes).items():
            self._pen[key] = colour_of([value]) if key.endswith("color") else value
        return dict(self._pen, pencolor=self.pencolor(), fillcolor=self.fillcolor())

    def pensize(self, width=None):
        self._pen["pensize"] = self._pen["pensize"] if width is None else width
        return self._pen["pensize"]

    def color(self, *args):
        ink, paint = (args[:1], args[1:]) if len(args) == 2 else (args, args)
        return self.pencolor(*ink), self.fillcolor(*paint)

    def begin_fill(self):
        self._fill = self._add("fill", [tuple(self.pos())], "")

    def end_fill(self):
        if self._fill:
            self._fill.colour, self._fill = self._pen["fillcolor"], None

    def clear(self):
        World.drawing[:] = [shape for shape in World.drawing if shape.by is not self]

    def reset(self):
        self.clear()
        self._start(self._new)

    def towards(self, x, y=None):
        return round(math.degrees(cmath.phase(self._vector(x, y) - self._at)), 8) % 360

    fd, lt, seth, setpos, setposition, width = forward, left, setheading, goto, goto, pensize
    back = backward = bk = lambda self, distance: self.forward(-distance)
    right = rt = lambda self, angle: self.left(-angle)
    setx = lambda self, x: self.goto(x, self._at.imag)
    sety = lambda self, y: self.goto(self._at.real, y)
    penup = up = pu = lambda self: self._pen.update(pendown=False)
    pendown = down = pd = lambda self: self._pen.update(pendown=True)
    pencolor = lambda self, *args: self._colour("pencolor", args)
    fillcolor = lambda self, *args: self._colour("fillcolor", args)
    position = pos = lambda self: Vec2D(self._at.real, self._at.imag)
    xcor, ycor = (lambda self: self._at.real), (lambda self: self._at.imag)
    heading = lambda self: round(math.degrees(cmath.phase(self._way)), 8) % 360
    distance = lambda self, x, y=None: abs(self._vector(x, y) - self._at)
    isdown, filling = (lambda self: self._pen["pendown"]), (lambda self: bool(self._fill))
    getscreen, getturtle = (lambda self: self.screen), (lambda self: self)


def blank_sheet(is_loading):
    """The settings made while loading are kept, unless the statement that made them also drew."""
    for turtle in Screen.every if is_loading else ():
        turtle._loaded = (turtle._loaded or turtle._new) if World.drawing else dict(turtle._pen)
    Screen.every = [turtle for turtle in Screen.every if turtle._loaded]
    for turtle in Screen.every:
        turtle._start(turtle._loaded)
    Screen.scale = Screen.loaded_scale = Screen.scale if is_loading else Screen.loaded_scale
    World.drawing = []


def turtle_module():
    module = types.ModuleType("turtle")
    for owner in (Screen(), Turtle()):
        names = [name for name in dir(type(owner)) if name[0].islower()]
        for name in names + Quiet.IGNORED + Quiet.IMITATED:
            if callable(getattr(owner, name)):
                setattr(module, name, getattr(owner, name))
    vars(module).update(Turtle=Turtle, Pen=Turtle, RawTurtle=Turtle, Screen=Screen, _Screen=Screen)
    vars(module).update(Vec2D=Vec2D, TurtleGraphicsError=TurtleGraphicsError)
    blank_sheet(True)
    return module


World.modules["turtle"] = turtle_module()
World.blank_sheet = blank_sheet
