# A short form of the street's judges. It refuses only what they refuse, and does not look for
# extra ink, nor for shapes that are partly hidden.
PARTIAL = ["sol", "porte", "fenetre", "toit", "etage", "rdc", "facade", "immeuble", "randomstreet"]


def openings(scene, x, y, has_door):
    tall = scene.boxes(30, 50, x - 70, x + 70, y, y)
    demand(
        tall or not has_door, "Il manque la porte de 30 × 50.", "The door of 30 × 50 is missing."
    )
    count = len({round(at) for at in tall + scene.boxes(30, 30, x - 70, x + 70, y, y + 30)})
    demand(
        count >= 3,
        "Il faut voir trois ouvertures, dont des fenêtres de 30 × 30, au-dessus de y = %g.",
        "Three openings must show, with windows of 30 × 30, above y = %g.",
        y,
    )


def front(scene, x, y, levels):
    box(scene, say("un mur", "a wall"), x, y, 140, 60 * levels)
    demand(levels_at(scene, x, y) == levels, "Il y a trop d’étages.", "There are too many floors.")
    for level in range(levels):
        openings(scene, x, y + 60 * level, level == 0)


def roof(scene, x, y):
    demand(
        scene.is_band(x - 65, y, 10) and scene.is_band(x + 65, y, 10),
        "Il faut un toit d’épaisseur 10 en y = %g, sur toute la largeur.",
        "There must be a roof 10 thick at y = %g, all the way across.",
        y,
    )


def ground(scene, y):
    middles = [(start + end) / 2 for at, start, end in scene.edges[0] if end - start >= 270]
    demand(
        any(scene.is_band(x, y, 3) for x in middles),
        "Il faut un long trait d’épaisseur 3 en y = %g.",
        "There must be a long line 3 thick at y = %g.",
        y,
    )


def judged(check):
    def judge(trial):
        scene, lines = (
            Scene(trial.drawing),
            [shape for shape in trial.drawing if shape.kind == "line"],
        )
        try:
            check(scene, trial)
        except Wrong as error:
            # Slanted lines may be a bonus, such as a round door.
            return None if scene.is_slanted else str(error)
        if (
            lines
            and lines[0] in scene.shapes
            and lines[0].points[0] == (0, 0)
            and trial.y < -100
            and lines[0].points[1][1] < -50
        ):
            return say(
                "Levez le crayon avant de quitter le point de départ.",
                "Lift the pen before leaving the starting point.",
            )
        return True

    return judge


judge_sol = judged(lambda scene, trial: ground(scene, trial.y))
judge_porte = judged(
    lambda scene, trial: box(scene, say("une porte", "a door"), trial.x, trial.y, 30, 50)
)
judge_toit = judged(lambda scene, trial: roof(scene, trial.x, trial.y + 60 * trial.levels))


def window(scene, trial):
    place = trial.x - 15, trial.x + 15, trial.y
    demand(
        scene.boxes(30, 30, *place, trial.y + 30)
        or scene.boxes(30, 50, *place, trial.y)
        and len(scene.edges[0]) > 2,
        "Il faut une fenêtre de 30 × 30, de milieu x = %g, entre y = %g et y = %g.",
        "There must be a window of 30 × 30, centred on x = %g, between y = %g and y = %g.",
        trial.x,
        trial.y,
        trial.y + 60,
    )


def floor(scene, trial):
    box(scene, say("un mur", "a wall"), trial.x, trial.y + 60 * trial.levels, 140, 60)
    openings(scene, trial.x, trial.y + 60 * trial.levels, False)
    colour(scene, trial.rgb)


def ground_floor(scene, trial):
    if any(end - start > 135 for _, start, end in scene.edges[0]):
        box(scene, say("un mur", "a wall"), trial.x, trial.y, 140, 60)
    openings(scene, trial.x, trial.y, True)
    trial.door = round(
        scene.boxes(30, 50, trial.x - 70, trial.x + 70, trial.y, trial.y)[0] - trial.x
    )
    demand(
        not is_last(trial, 20) or {vars(one).get("door") for one in trial.earlier} != {trial.door},
        "La porte est toujours à la même place.",
        "The door is always in the same place.",
    )


def facade(scene, trial):
    front(scene, trial.x, trial.y, trial.levels)
    if trial.levels > 1:
        colour(scene, trial.rgb)


def building(scene, trial):
    facade(scene, trial)
    roof(scene, trial.x, trial.y + 60 * trial.levels)


def street(scene, trial):
    y, xs = trial.y, []
    for x in sorted(
        {at + 70 for at, start, end in scene.edges[1] if start <= y + 0.6 and end >= y + 59}
    ):
        xs += [x] if not (xs and x < xs[-1] + 139.4) and levels_at(scene, x, y) else []
    demand(
        len(xs) == 4,
        "Il faut quatre immeubles côte à côte, posés en y = %g.",
        "There must be four buildings side by side, standing at y = %g.",
        y,
    )
    trial.heights = tuple(levels_at(scene, x, y) for x in xs)
    demand(
        max(trial.heights) <= 5,
        "Un immeuble a plus de 4 étages.",
        "A building has more than 4 floors.",
    )
    for x, levels in zip(xs, trial.heights):
        front(scene, x, y, levels)
        roof(scene, x, y + 60 * levels)
    ground(scene, y)
    seen = {vars(one).get("heights", ()) for one in trial.earlier + [trial]}
    demand(
        not is_last(trial, 10) or len(seen) > 1 and any(len(set(heights)) > 1 for heights in seen),
        "La hauteur de chaque immeuble doit être tirée au hasard.",
        "The height of each building must be drawn at random.",
    )


judge_fenetre = judged(window)
judge_etage = judged(floor)
judge_rdc = judged(ground_floor)
judge_facade = judged(facade)
judge_immeuble = judged(building)
judge_randomstreet = judged(street)
