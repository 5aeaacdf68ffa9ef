# A short form of the judges, after the street's 1-scene.py. It refuses only what they refuse, and
# does not look for extra ink. pupil.ts fills in the given functions.
PARTIAL = "sol fenetre fenetre_balcon porte facade toit1 toit2 etage rdc toit immeuble".split()


def ink(scene):
    "The ends of the lines and the corners of the fills, but for spikes."
    return [
        point
        for shape in scene.shapes
        for at, point in enumerate(shape.points)
        if shape.kind == "line" or at > 0 or shape.points[1] != shape.points[-1]
    ]


def jambs(scene, left, right, low, high):
    "The middles of the openings 30 wide that cross these heights, from left to right."
    sides = [at for at, start, end in scene.edges[1] if start <= high and end >= low]
    middles = []
    for at in sorted(sides):
        is_clear = not middles or at >= middles[-1] + 14.4
        if is_clear and left - 0.6 <= at <= right - 29.4 and any(near(at + 30, b) for b in sides):
            middles.append(at + 15)
    return middles


def ground(scene, trial):
    demand(
        any(abs(at - trial.y) <= 6 and end - start >= 270 for at, start, end in scene.edges[0]),
        "Il faut un long trait en y = %g.",
        "There must be a long line at y = %g.",
        trial.y,
    )


def window(scene, trial):
    demand(
        scene.boxes(30, 30, trial.x - 15, trial.x + 15, trial.y, trial.y + 30),
        "Il faut une fenêtre de 30 × 30, de milieu x = %g, entre y = %g et y = %g.",
        "There must be a window of 30 × 30, centred on x = %g, between y = %g and y = %g.",
        trial.x,
        trial.y,
        trial.y + 60,
    )


def french_window(scene, trial):
    x, y = trial.x, trial.y
    tops = [y + 50 + half / 2 for half in range(21)]
    if not any(scene.has(0, top, x - 15, x + 15) for top in tops):
        box(scene, say("une porte-fenêtre", "a French window"), x, y, 30, 50)
    demand(
        scene.is_slanted or len(scene.edges[0]) + len(scene.edges[1]) > 4,
        "Il manque le balcon.",
        "The balcony is missing.",
    )


def painted(scene, trial):
    if "red" in trial.args:
        is_red = any(shape.colour == "red" for shape in scene.shapes)
        demand(is_red, "La couleur donnée n’est pas suivie.", "The given colour is not followed.")
    else:
        colour(scene, trial.rgb)


def door(scene, trial):
    if not all(scene.has(1, trial.x + side, trial.y, trial.y + 30) for side in (-15, 15)):
        box(scene, say("une porte", "a door"), trial.x, trial.y, 30, 50)
    painted(scene, trial)


def wall(scene, trial, level=None):
    y = trial.y + 60 * (trial.levels if level is None else level)
    box(scene, say("un mur", "a wall"), trial.x, y, 140, 60)
    painted(scene, trial)


def three_openings(scene, x, y):
    demand(
        len(jambs(scene, x - 70, x + 70, y + 1, y + 59)) >= 3,
        "Il faut voir trois ouvertures larges de 30 au-dessus de y = %g.",
        "Three openings 30 wide must show above y = %g.",
        y,
    )


def varies(trial, count, value, fr, en):
    trial.drawn = value
    seen = {vars(one).get("drawn") for one in trial.earlier}
    demand(not is_last(trial, count) or seen != {value}, fr, en)


def floor(scene, trial):
    wall(scene, trial)
    three_openings(scene, trial.x, trial.y + 60 * trial.levels)


def ground_floor(scene, trial):
    wall(scene, trial, 0)
    three_openings(scene, trial.x, trial.y)
    sides = {
        (round(at - trial.x), round(start - trial.y), round(end - trial.y))
        for at, start, end in scene.edges[1]
    }
    varies(
        trial,
        20,
        frozenset(side for side in sides if (side[0] + 30, *side[1:]) in sides),
        "La porte est toujours à la même place.",
        "The door is always in the same place.",
    )


def is_gable(scene, x, y):
    corners = (x - 80, y), (x, y + 40), (x + 80, y)
    points = ink(scene)
    return all(any(abs(u - a) <= 4 and abs(v - b) <= 4 for a, b in points) for u, v in corners)


def is_flat(scene, x, y):
    "The top of a wall and that of a French window are 10 apart too, but they do not rise above y."
    rises = any(y + 4 <= s.frame[3] + s.width / 2 <= y + 14 for s in scene.shapes)
    return rises and any(scene.is_band(x - 55, at, 10) for at in (y, y + 1))


def roof(scene, x, heights, *kinds):
    found = [kind for kind in kinds for y in heights if kind(scene, x, y)]
    names = {
        is_gable: say("un triangle de 160 × 40", "a triangle of 160 × 40"),
        is_flat: say("un toit plat d’épaisseur 10", "a flat roof 10 thick"),
    }
    demand(
        found,
        "Il faut %s, de milieu x = %g, posé en y = %g.",
        "There must be %s, centred on x = %g, standing at y = %g.",
        say(" ou ", " or ").join(names[kind] for kind in kinds),
        x,
        heights[0],
    )
    return found[0]


def level_roof(scene, trial, *kinds):
    foot = trial.y + 60 * trial.levels
    return roof(scene, trial.x, [foot, foot + 60], *kinds)


def gable(scene, trial):
    level_roof(scene, trial, is_gable)
    fills = [shape.colour for shape in scene.shapes if shape.kind == "fill"]
    demand(
        not fills or not set(fills) <= {"red", "brown", "blue", "green", "orange", "white"},
        "Le toit doit être noir.",
        "The roof must be black.",
    )


def any_roof(scene, trial):
    kind = level_roof(scene, trial, is_gable, is_flat)
    varies(trial, 25, kind, "C’est toujours le même toit.", "It is always the same roof.")


def building(scene, trial):
    levels = levels_at(scene, trial.x, trial.y)
    box(scene, say("un mur", "a wall"), trial.x, trial.y, 140, 60 * max(levels, 1))
    demand(levels <= 5, "Il y a plus de 4 étages.", "There are more than 4 floors.")
    for level in range(levels):
        three_openings(scene, trial.x, trial.y + 60 * level)
    roof(scene, trial.x, [trial.y + 60 * levels], is_gable, is_flat)
    varies(trial, 40, levels, "La hauteur ne change jamais.", "The height never changes.")


def judged(check):
    def judge(trial):
        scene = Scene(trial.drawing)
        lines = [shape.points for shape in scene.shapes if shape.kind == "line"]
        try:
            check(scene, trial)
            demand(
                not (lines and lines[0][0] == (0, 0) and trial.y < -100 and lines[0][1][1] < -50),
                "Levez le crayon avant de quitter le point de départ.",
                "Lift the pen before leaving the starting point.",
            )
        except Wrong as error:
            return str(error)
        return True

    return judge


judge_sol = judged(ground)
judge_fenetre = judged(window)
judge_fenetre_balcon = judged(french_window)
judge_porte = judged(door)
judge_facade = judged(wall)
judge_toit1 = judged(gable)
judge_toit2 = judged(lambda scene, trial: level_roof(scene, trial, is_flat))
judge_etage = judged(floor)
judge_rdc = judged(ground_floor)
judge_toit = judged(any_roof)
judge_immeuble = judged(building)


def readings(copy, convention, cases):
    "As the marking does: each form of colour, with her utilities and then with the given ones."
    mode, given = cases[0].setup, UTILITIES
    forms = [
        (mode, lambda rgb: rgb),
        ("", lambda rgb: "#%02x%02x%02x" % rgb),
        (mode, lambda rgb: "red"),
    ]
    for ours in ["", *given, "".join(given)]:
        for setup, spell in forms:
            yield [
                case.but(
                    setup=setup + ours,
                    args=[spell(arg) if isinstance(arg, tuple) else arg for arg in case.args],
                )
                for case in cases
            ]


variants_sol = variants_fenetre = variants_fenetre_balcon = variants_porte = readings
variants_facade = variants_toit1 = variants_toit2 = variants_etage = readings
variants_rdc = variants_toit = variants_immeuble = readings
