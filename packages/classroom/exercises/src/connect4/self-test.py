# The conventions and judges of this folder, for the pupils' self-test.
import os, re, types, unicodedata

PARTIAL = ["affiche_grille"]
LINES = {"ligne": [3], "colonne": [3], "descendant": [3, 3], "ascendant": [3, 3]}


def filled(value):
    return [[value] * 7 for _ in range(6)]


def is_grid(value):
    rows = value if isinstance(value, (list, tuple)) else []
    return len(rows) > 0 and all(isinstance(row, (list, tuple)) for row in rows)


def parts_of(result):
    return result if isinstance(result, (list, tuple)) and not is_grid(result) else [result]


def says_win(result, own):
    if isinstance(result, bool):
        return result
    if result == 1 or result in own:
        return True
    if result in (None, 0, -1, ""):
        return False
    return next((item for item in parts_of(result) if isinstance(item, bool)), None)


def empties(copy, values):
    made = copy.call("genere_grille").result
    first = [made[0][0]] if is_grid(made) and made[0] and not isinstance(made[0][0], list) else []
    free = [
        v for v in first + [0] + values if copy.call("est_jouable", [filled(v), 3]).result in (0, 5)
    ]
    blanks = [v for v in values if v is None or re.fullmatch(r"(?i)\W?|_|x|vide", str(v))]
    if first and first[0] in free:
        return first
    return list(dict.fromkeys(first + free + [0] + ([] if first + free else blanks)))[:3]


def side(copy, empty, player, disc):
    "How the functions take this player and this disc."
    look = copy.call("affiche_grille", [filled(disc)])
    is_shown = not look.error and len(look.output) >= 42
    is_shown = is_shown and look.output != copy.call("affiche_grille", [filled(empty)]).output
    accepted = {"pion"} if placed(copy, empty, player) == [disc] else set()
    for name, place in LINES.items():
        for who in {player, disc}:
            if says_win(
                copy.call("alignement_" + name, [filled(disc), *place, who]).result, [player, disc]
            ):
                accepted.add(name)
    return types.SimpleNamespace(
        player=player, disc=disc, accepted=accepted, look=is_shown and look.output
    )


def placed(copy, empty, player):
    call = copy.call("place_pion", [filled(empty), player, 3], "def est_jouable(*_): return 2")
    grids = filter(is_grid, [*parts_of(call.result), call.args_after[0]])
    return [
        c for g in grids for row in g for c in row if c != empty and not isinstance(c, (list, dict))
    ][:1]


def pairs(copy, empty, values):
    def score(pair):
        a, b = pair
        return len(a.accepted & b.accepted) + bool(a.look and b.look and a.look != b.look)

    free = [value for value in values if value != empty]
    plain = [side(copy, empty, value, value) for value in free[:2]]
    users = ["place_pion", "affiche_grille"] + ["alignement_" + name for name in LINES]
    if score(plain) >= sum(map(copy.is_written, users)):
        return [plain]
    sides = []
    for player in values:
        is_hidden = player in (1, 2) and not plain[0].accepted - {"pion"}
        discs = placed(copy, empty, player) + [player] + (free if is_hidden else [])
        discs += (
            [player[0].upper()]
            if isinstance(player, str) and player[:1].upper() in free and player
            else []
        )
        sides += [side(copy, empty, player, disc) for disc in dict.fromkeys(discs) if disc != empty]
    others = [
        (a, b)
        for rank, a in enumerate(sides)
        for b in sides[rank + 1 :]
        if a.player != b.player
        and a.disc != b.disc
        and type(a.player) is type(b.player)
        and type(a.disc) is type(b.disc)
    ]
    return [plain] + sorted(others, key=score, reverse=True)[:3]


def conventions(copy):
    values = list(dict.fromkeys([1, 2] + copy.literals()[:80] + [-1, 0, "R", "J", "X", "O"]))
    for empty in empties(copy, values):
        for a, b in pairs(copy, empty, values):
            for upward in (False, True):
                cells, players = [empty, a.disc, b.disc], [None, a.player, b.player]
                yield types.SimpleNamespace(upward=upward, cells=cells, players=players)


def grid(board, own):
    return [[own.cells[disc] for disc in row] for row in board][:: -1 if own.upward else 1]


def index(row, own):
    return 5 - row if own.upward and row >= 0 else row


def numbered(case, base):
    "The case, with the columns of its picture counted from 0 or from 1."
    return case.but(
        picture=re.sub("[0-6]", lambda digit: str(int(digit.group()) + base), case.picture)
    )


def variants_genere_grille(copy, own, cases):
    return [[case.but(expected=grid(case.expected, own)) for case in cases]]


def judge_genere_grille(trial):
    if not equal(trial.result, trial.expected) or any(isinstance(r, tuple) for r in trial.result):
        return False
    return trial.inspected == [1, 0] or say(
        "Un pion posé dans une ligne apparaît dans une autre ligne, ou dans la grille suivante.",
        "A disc put in one row shows in another row, or in the next grid.",
    )


def variants_affiche_grille(copy, own, cases):
    own.places = {}
    return [[case.but(discs=case.args[0], args=[grid(case.args[0], own)]) for case in cases]]


def place_on_screen(trial, row, column):
    "The line and the rank at which a cell is shown, if its three values look different."
    own = trial.convention
    if (row, column) not in own.places:
        boards = [filled(0) for _ in range(3)]
        for disc, board in enumerate(boards):
            for below in range(row, 6):
                board[below][column] = disc if below == row else 1 + below % 2
        looks = [trial.copy.call("affiche_grille", [grid(board, own)]).output for board in boards]
        start = os.path.commonprefix(looks[1:]).split("\n")
        own.places[row, column] = len(set(looks)) == 3 and (len(start), len(start[-1]))
    return own.places[row, column]


def judge_affiche_grille(trial):
    if not trial.output.strip():
        return say("La fonction n’affiche rien.", "The function prints nothing.")
    cells = [(row, column) for row in range(6) for column in range(7) if trial.discs[row][column]]
    places = [place_on_screen(trial, *cell) for cell in cells]
    if not all(places):
        return say(
            "Une case vide, un pion rouge et un pion jaune doivent se distinguer partout.",
            "An empty cell, a red disc and a yellow disc must look different everywhere.",
        )
    for first, second, a, b in zip(cells, cells[1:], places, places[1:]):
        if a > b or a < b and (a[0] == b[0]) != (first[0] == second[0]):
            return say(
                "Il faut une ligne de texte par ligne de la grille, dans l’ordre, celle du bas en dernier.",
                "Each row of the grid takes a line of text, in order, the bottom one last.",
            )
    lines = unicodedata.normalize("NFKC", re.sub(r"\x1b\[[\d;?]*[A-Za-z]", "", trial.output)).split(
        "\n"
    )
    return any(re.sub("[^0-9]", "", line) in ("1234567", "0123456") for line in lines) or say(
        "Il manque les numéros de colonne, de 1 à 7.",
        "The column numbers, from 1 to 7, are missing.",
    )


def variants_est_jouable(copy, own, cases):
    for base in (0, 1):
        yield [
            numbered(case, base).but(
                args=[grid(case.args[0], own), case.args[1] + base],
                expected=index(case.expected, own),
            )
            for case in cases
        ]


def judge_est_jouable(trial):
    return trial.result == trial.expected and not isinstance(trial.result, bool)


def variants_place_pion(copy, own, cases):
    for base in (0, 1):
        yield [
            numbered(case, base).but(
                args=[grid(case.args[0], own), own.players[case.args[1]], case.args[2] + base],
                expected=(grid(case.expected[0], own), index(case.expected[1], own)),
            )
            for case in cases
        ]


def judge_place_pion(trial):
    (after, row), parts, left = trial.expected, parts_of(trial.result), trial.args_after[0]
    if row == -1:
        return all(equal(one, after) for one in [left] + list(filter(is_grid, parts))[:1]) or say(
            "La colonne est pleine : la grille ne doit pas changer.",
            "The column is full: the grid must not change.",
        )
    is_sound = equal(left, after) or equal(left, trial.args[0])
    return is_sound and equal(parts[:2], trial.expected) and not isinstance(parts[1], bool)


def line_variants(takes_row, takes_column):
    def adapted(case, own, names, base):
        board, *place, player = case.args
        row = [index(place[0], own)] if takes_row else []
        column = [place[-1] + base] if takes_column else []
        both = [own.players[player], own.cells[player]]
        return numbered(case, base).but(
            args=[grid(board, own), *row, *column, names[player]], own=both
        )

    def variants(copy, own, cases):
        for names in [own.players] + [own.cells] * (own.cells[1:] != own.players[1:]):
            for base in range(1 + takes_column):
                yield [adapted(case, own, names, base) for case in cases]

    return variants


def judge_line(trial):
    said = says_win(trial.result, trial.own)
    return None if said is None and isinstance(trial.result, str) else said == trial.expected


variants_alignement_ligne = line_variants(True, False)
variants_alignement_colonne = line_variants(False, True)
variants_alignement_descendant = variants_alignement_ascendant = line_variants(True, True)
judge_alignement_ligne = judge_alignement_colonne = judge_line
judge_alignement_descendant = judge_alignement_ascendant = judge_line
