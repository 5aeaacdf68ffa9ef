# The conventions and judges of this folder, for the pupils' self-test.
PARTIAL = ["sol", "porte", "fenetre", "toit", "etage", "rdc", "facade", "immeuble", "randomstreet"]
SAMPLES = {"porte": [0, 0], "facade": [0, 0, 2, 250, 200, 150], "randomstreet": [0]}


def near(a, b):
    return abs(a - b) <= 0.6


def frame(shape):
    xs, ys = zip(*shape.points)
    return min(xs), max(xs), min(ys), max(ys)

class Scene:
    def __init__(self, drawing):
        self.shapes, self.edges, self.is_slanted = [], ([], []), False
        for shape in (shape for shape in drawing if shape.colour):
            left, right, bottom, top = frame(shape)
            if shape.kind == "fill" and {(left, top), (right, top), (left, bottom), (right, bottom)} <= set(shape.points):
                is_hidden = lambda g, d, b, h: left < g and d < right and bottom < b and h < top
                self.shapes = [old for old in self.shapes if not is_hidden(*old.frame)]
            shape.frame = left, right, bottom, top
            self.shapes.append(shape)
        for axis, edges in enumerate(self.edges):
            pieces = []
            for shape in self.shapes:
                for a, b in zip(shape.points, shape.points[1:] + shape.points[:1]):
                    if near(a[1 - axis], b[1 - axis]) and not near(a[axis], b[axis]):
                        pieces.append((round(a[1 - axis], 1), *sorted((a[axis], b[axis]))))
                    self.is_slanted |= shape.kind == "line" and not near(a[0], b[0]) and not near(a[1], b[1])
            for at, start, end in sorted(pieces):
                if edges and near(edges[-1][0], at) and edges[-1][1] <= start <= edges[-1][2] + 0.6:
                    edges[-1][2] = max(edges[-1][2], end)
                else:
                    edges.append([at, start, end])

    def has(self, axis, at, start, end):
        return any(near(a, at) and s <= start + 0.6 and e >= end - 0.6 for a, s, e in self.edges[axis])

    def is_box(self, x, y, width, height):
        left, right = x - width / 2, x + width / 2
        return all(self.has(1, at, y, y + height) for at in (left, right)) and all(
            self.has(0, at, left, right) for at in (y, y + height))

    def boxes(self, width, height, left, right, lowest, highest):
        "The middles of the rectangles of one size, from left to right, without overlap."
        found, ys = [], {y for y, _, _ in self.edges[0] if lowest - 0.6 <= y <= highest + 0.6}
        for x in sorted({at + width / 2 for at, _, top in self.edges[1] if left - 0.6 <= at <= right - width + 0.6}):
            if not (found and x < found[-1] + width - 0.6) and any(self.is_box(x, y, width, height) for y in ys):
                found.append(x)
        return found

    def is_band(self, x, y, thickness):
        "Whether the ink that crosses x is this thick around y, as a line or as a rectangle."
        spans = [(b - s.width / 2, h + s.width / 2) for s in self.shapes for g, d, b, h in [s.frame] if g - 5 <= x <= d + 5]
        ys = [at for at, start, end in self.edges[0] if start <= x <= end]
        spans += [(a, b) for a in ys for b in ys] + [(a - 0.5, b + 0.5) for a in ys for b in ys]
        return any(near(top - bottom, thickness) and bottom - 0.6 <= y + 0.4 and y <= top + 0.6 for bottom, top in spans)

class Wrong(Exception):
    pass


def demand(is_right, fr, en, *values):
    if not is_right:
        raise Wrong(say(fr, en) % values)


def box(scene, name, x, y, width, height):
    demand(scene.is_box(x, y, width, height), "Il faut %s de %g × %g, de milieu x = %g, dont le bas est en y = %g.",
           "There must be %s of %g × %g, centred on x = %g, with its base at y = %g.", name, width, height, x, y)


def openings(scene, x, y, has_door):
    tall = scene.boxes(30, 50, x - 70, x + 70, y, y)
    demand(tall or not has_door, "Il manque la porte de 30 × 50.", "The door of 30 × 50 is missing.")
    count = len({round(at) for at in tall + scene.boxes(30, 30, x - 70, x + 70, y, y + 30)})
    demand(count >= 3, "Il faut voir trois ouvertures, dont des fenêtres de 30 × 30, au-dessus de y = %g.",
           "Three openings must show, with windows of 30 × 30, above y = %g.", y)


def colour(scene, rgb):
    is_it = lambda c: isinstance(c, str) and c[0] == "#" or isinstance(c, tuple) and all(abs(a - b) <= 2 for a, b in zip(c, rgb))
    demand(any(is_it(shape.colour) for shape in scene.shapes), "Le mur doit être de couleur %s.", "The wall must be of colour %s.", tuple(rgb))


def levels_at(scene, x, y):
    return max([n for n in range(1, 9) if scene.is_box(x, y, 140, 60 * n)], default=0)


def front(scene, x, y, levels):
    box(scene, say("un mur", "a wall"), x, y, 140, 60 * levels)
    demand(levels_at(scene, x, y) == levels, "Il y a trop d’étages.", "There are too many floors.")
    for level in range(levels):
        openings(scene, x, y + 60 * level, level == 0)


def roof(scene, x, y):
    demand(scene.is_band(x - 65, y, 10) and scene.is_band(x + 65, y, 10),
           "Il faut un toit d’épaisseur 10 en y = %g, sur toute la largeur.", "There must be a roof 10 thick at y = %g, all the way across.", y)


def ground(scene, y):
    middles = [(start + end) / 2 for at, start, end in scene.edges[0] if end - start >= 270]
    demand(any(scene.is_band(x, y, 3) for x in middles), "Il faut un long trait d’épaisseur 3 en y = %g.", "There must be a long line 3 thick at y = %g.", y)


def judged(check):
    def judge(trial):
        scene, lines = Scene(trial.drawing), [shape for shape in trial.drawing if shape.kind == "line"]
        try:
            check(scene, trial)
        except Wrong as error:
            # Slanted lines may be a bonus, such as a round door.
            return None if scene.is_slanted else str(error)
        if lines and lines[0] in scene.shapes and lines[0].points[0] == (0, 0) and trial.y < -100 and lines[0].points[1][1] < -50:
            return say("Levez le crayon avant de quitter le point de départ.", "Lift the pen before leaving the starting point.")
        return True

    return judge


def is_last(trial, count):
    return len(trial.earlier) == count - 1 and not any(one.is_kept for one in trial.earlier)

judge_sol = judged(lambda scene, trial: ground(scene, trial.y))
judge_porte = judged(lambda scene, trial: box(scene, say("une porte", "a door"), trial.x, trial.y, 30, 50))
judge_toit = judged(lambda scene, trial: roof(scene, trial.x, trial.y + 60 * trial.levels))


def window(scene, trial):
    place = trial.x - 15, trial.x + 15, trial.y
    demand(scene.boxes(30, 30, *place, trial.y + 30) or scene.boxes(30, 50, *place, trial.y) and len(scene.edges[0]) > 2,
           "Il faut une fenêtre de 30 × 30, de milieu x = %g, entre y = %g et y = %g.",
           "There must be a window of 30 × 30, centred on x = %g, between y = %g and y = %g.", trial.x, trial.y, trial.y + 60)


def floor(scene, trial):
    box(scene, say("un mur", "a wall"), trial.x, trial.y + 60 * trial.levels, 140, 60)
    openings(scene, trial.x, trial.y + 60 * trial.levels, False)
    colour(scene, trial.rgb)


def ground_floor(scene, trial):
    if any(end - start > 135 for _, start, end in scene.edges[0]):
        box(scene, say("un mur", "a wall"), trial.x, trial.y, 140, 60)
    openings(scene, trial.x, trial.y, True)
    trial.door = round(scene.boxes(30, 50, trial.x - 70, trial.x + 70, trial.y, trial.y)[0] - trial.x)
    demand(not is_last(trial, 20) or {vars(one).get("door") for one in trial.earlier} != {trial.door},
           "La porte est toujours à la même place.", "The door is always in the same place.")


def facade(scene, trial):
    front(scene, trial.x, trial.y, trial.levels)
    if trial.levels > 1:
        colour(scene, trial.rgb)


def building(scene, trial):
    facade(scene, trial)
    roof(scene, trial.x, trial.y + 60 * trial.levels)


def street(scene, trial):
    y, xs = trial.y, []
    for x in sorted({at + 70 for at, start, end in scene.edges[1] if start <= y + 0.6 and end >= y + 59}):
        xs += [x] if not (xs and x < xs[-1] + 139.4) and levels_at(scene, x, y) else []
    demand(len(xs) == 4, "Il faut quatre immeubles côte à côte, posés en y = %g.", "There must be four buildings side by side, standing at y = %g.", y)
    trial.heights = tuple(levels_at(scene, x, y) for x in xs)
    demand(max(trial.heights) <= 5, "Un immeuble a plus de 4 étages.", "A building has more than 4 floors.")
    for x, levels in zip(xs, trial.heights):
        front(scene, x, y, levels)
        roof(scene, x, y + 60 * levels)
    ground(scene, y)
    seen = {vars(one).get("heights", ()) for one in trial.earlier + [trial]}
    demand(not is_last(trial, 10) or len(seen) > 1 and any(len(set(heights)) > 1 for heights in seen),
           "La hauteur de chaque immeuble doit être tirée au hasard.", "The height of each building must be drawn at random.")

judge_fenetre = judged(window)
judge_etage = judged(floor)
judge_rdc = judged(ground_floor)
judge_facade = judged(facade)
judge_immeuble = judged(building)
judge_randomstreet = judged(street)


def starts_from_home(copy, setup):
    "Whether several parts draw their way from (0, 0), as they do if they expect the pen to be up."
    parts = {"sol": [-90], "porte": [200, -90], "fenetre": [200, -90], "toit": [200, -90, 1]}
    drawings = (copy.call(name, args, setup).drawing for name, args in parts.items())
    starts = [next((shape.points[0] for shape in drawing if shape.kind == "line"), None) for drawing in drawings]
    return starts.count((0, 0)) > 1


def conventions(copy):
    "What one function may set for the others: the colour mode, or a global variable."
    known, lines = {name for namespace in copy.namespaces for name in namespace}, {}
    for name in filter(copy.is_written, SAMPLES):
        if copy.call(name, SAMPLES[name], inspect="import turtle\nturtle.colormode()").inspected == 255:
            lines["_turtle"] = "import turtle as _turtle\n_turtle.colormode(255)"
        for key, value in copy.functions[name].__globals__.items():
            if key not in known and type(value) in (int, float, str, tuple, list):
                lines[key] = "%s = %r" % (key, value)
    setups = list(dict.fromkeys(["", "\n".join(lines.values())]))
    # The marking also allows for given functions that are absent or spoilt, and for a pen lifted once.
    if any({"trait", "rectangle"} & set(copy.uses(name)) for name in PARTIAL):
        setups += [setup + "\nimport turtle as _turtle\n" + HELPERS for setup in setups]
    if starts_from_home(copy, setups[0]) or starts_from_home(copy, setups[-1]):
        setups += [setup + "\nimport turtle as _turtle\nfor _t in _turtle.turtles(): _t.penup()" for setup in setups]
    return setups


def spoils_callers(copy, setup):
    "Whether a level lacks openings, which a turtle left turned would explain."
    for name, args, y in (("etage", [0, 0, 1, 1, 1, 1], 60), ("rdc", [0, 0], 0)):
        try:
            if copy.is_written(name):
                openings(Scene(copy.call(name, args, setup).drawing), 0, y, y == 0)
        except Wrong:
            return True
    return False


def twice(name):
    "Adds a case that starts with the turtle as the function leaves it."
    def variants(copy, setup, cases):
        cases = [case.but(setup=setup) for case in cases]
        heading = copy.call(name, cases[0].args, setup, "import turtle\nmax(t.heading() for t in turtle.turtles())").inspected
        if heading and spoils_callers(copy, setup):
            turn = "\nimport turtle as _turtle\nfor _t in _turtle.turtles(): _t.setheading(%r)" % heading
            cases.append(cases[0].but(setup=setup + turn, picture=say(
                "Au second appel, la tortue est restée tournée.", "At the second call, the turtle is still turned.")))
        return [cases]

    return variants


def shifted(*shifts):
    def variants(copy, setup, cases):
        for shift in shifts:
            yield [case.but(setup=setup, args=[n + shift * (i == 2) for i, n in enumerate(case.args)]) for case in cases]

    return variants

variants_porte = twice("porte")
variants_fenetre = twice("fenetre")
variants_sol = variants_etage = variants_rdc = variants_randomstreet = shifted(0)
variants_toit = shifted(0, -1)
variants_facade = variants_immeuble = shifted(0, 1)
