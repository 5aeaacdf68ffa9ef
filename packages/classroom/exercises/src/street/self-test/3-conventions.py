# What the marking allows for. pupil.ts fills in the given functions.
SAMPLES = {"porte": [0, 0], "facade": [0, 0, 2, 250, 200, 150], "randomstreet": [0]}


def starts_from_home(copy, setup):
    "Whether parts draw their way from (0, 0), as they do if they expect `sol` to lift the pen."
    parts = {"sol": [-90], "porte": [200, -90], "fenetre": [200, -90], "toit": [200, -90, 1]}
    drawings = (copy.call(name, args, setup).drawing for name, args in parts.items())
    starts = [
        next((shape.points[0] for shape in drawing if shape.kind == "line"), None)
        for drawing in drawings
    ]
    return starts[1:].count((0, 0)) > 0


def conventions(copy):
    "What one function may set for the others: the colour mode, or a global variable."
    known, lines = {name for namespace in copy.namespaces for name in namespace}, {}
    for name in filter(copy.is_written, SAMPLES):
        if (
            copy.call(name, SAMPLES[name], inspect="import turtle\nturtle.colormode()").inspected
            == 255
        ):
            lines["_turtle"] = "import turtle as _turtle\n_turtle.colormode(255)"
        for key, value in copy.functions[name].__globals__.items():
            if key not in known and type(value) in (int, float, str, tuple, list):
                lines[key] = "%s = %r" % (key, value)
    setups = list(dict.fromkeys(["", "\n".join(lines.values())]))
    # The marking also allows for given functions that are absent or spoilt, and for a pen lifted once.
    if any({"trait", "rectangle"} & set(copy.uses(name)) for name in PARTIAL):
        setups += [setup + "\nimport turtle as _turtle\n" + HELPERS for setup in setups]
    if starts_from_home(copy, setups[0]) or starts_from_home(copy, setups[-1]):
        setups += [
            setup + "\nimport turtle as _turtle\nfor _t in _turtle.turtles(): _t.penup()"
            for setup in setups
        ]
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
        heading = copy.call(
            name, cases[0].args, setup, "import turtle\nmax(t.heading() for t in turtle.turtles())"
        ).inspected
        if heading and spoils_callers(copy, setup):
            turn = (
                "\nimport turtle as _turtle\nfor _t in _turtle.turtles(): _t.setheading(%r)"
                % heading
            )
            cases.append(
                cases[0].but(
                    setup=setup + turn,
                    picture=say(
                        "Au second appel, la tortue est restée tournée.",
                        "At the second call, the turtle is still turned.",
                    ),
                )
            )
        return [cases]

    return variants


def shifted(*shifts):
    def variants(copy, setup, cases):
        for shift in shifts:
            yield [
                case.but(setup=setup, args=[n + shift * (i == 2) for i, n in enumerate(case.args)])
                for case in cases
            ]

    return variants


variants_porte = twice("porte")
variants_fenetre = twice("fenetre")
variants_sol = variants_etage = variants_rdc = variants_randomstreet = shifted(0)
variants_toit = shifted(0, -1)
variants_facade = variants_immeuble = shifted(0, 1)
