import random

POINTS = {
    "grille_vide": 2,
    "cases_libres": 2,
    "jouer_coup": 3,
    "gagnant": 5,
    "match_nul": 2,
    "coup_gagnant": 3,
    "choisir_case": 3,
}
RUNS = [
    ["grille_vide", "cases_libres", "jouer_coup"],
    ["gagnant", "match_nul"],
    ["coup_gagnant", "choisir_case"],
]


def grille_vide():
    return [[" "] * 3 for _ in range(3)]


def cases_libres(grille):
    return [(i, j) for i in range(3) for j in range(3) if grille[i][j] == " "]


def jouer_coup(grille, ligne, colonne, symbole):
    if not (0 <= ligne < 3 and 0 <= colonne < 3) or grille[ligne][colonne] != " ":
        return False
    grille[ligne][colonne] = symbole
    return True


def gagnant(grille):
    colonnes = [[grille[i][j] for i in range(3)] for j in range(3)]
    diagonales = [[grille[i][i] for i in range(3)], [grille[i][2 - i] for i in range(3)]]
    for symbole in "XO":
        if [symbole] * 3 in grille + colonnes + diagonales:
            return symbole
    return None


def match_nul(grille):
    return cases_libres(grille) == [] and gagnant(grille) is None


def coup_gagnant(grille, symbole):
    for ligne, colonne in cases_libres(grille):
        essai = [list(cases) for cases in grille]
        essai[ligne][colonne] = symbole
        if gagnant(essai) == symbole:
            return ligne, colonne
    return None


def choisir_case(grille, symbole):
    adversaire = "O" if symbole == "X" else "X"
    return (
        coup_gagnant(grille, symbole) or coup_gagnant(grille, adversaire) or cases_libres(grille)[0]
    )


# Les tests cachés. Sans assert, chaque appel doit faire ce que fait le corrigé.
# Ici, une position est un texte de neuf cases, dans l’ordre de lecture.


def _grille(position):
    return [list(position[0:3]), list(position[3:6]), list(position[6:9])]


def _aligne(position, symbole):
    lignes = ["012", "345", "678", "036", "147", "258", "048", "246"]
    return any(all(position[int(k)] == symbole for k in ligne) for ligne in lignes)


def _avec(position, k, symbole):
    return position[:k] + symbole + position[k + 1 :]


def _finie(position):
    return " " not in position or _aligne(position, "X") or _aligne(position, "O")


def _parties(nombre):
    """Les positions de parties jouées au hasard, des plus vides aux plus remplies."""
    positions = {" " * 9}
    for _ in range(nombre):
        position = " " * 9
        for tour, k in enumerate(random.sample(range(9), 9)):
            if not _finie(position):
                position = _avec(position, k, "XO"[tour % 2])
                positions.add(position)
    return sorted(positions, key=lambda position: (-position.count(" "), position))


def _cases_gagnantes(position, symbole):
    libres = [k for k in range(9) if position[k] == " "]
    return [divmod(k, 3) for k in libres if _aligne(_avec(position, k, symbole), symbole)]


def test_grille_vide():
    grille = grille_vide()
    grille[0][1] = "X"
    assert grille == [[" ", "X", " "], [" ", " ", " "], [" ", " ", " "]]
    assert grille_vide() == [[" ", " ", " "], [" ", " ", " "], [" ", " ", " "]]


def test_cases_libres():
    for position in [*_parties(5), "XOXXOOOXX"]:
        cases_libres(_grille(position))


def test_jouer_coup():
    for position, symbole in [(" " * 9, "X"), (" XO X    ", "O")]:
        for ligne in range(-1, 4):
            for colonne in range(-1, 4):
                jouer_coup(_grille(position), ligne, colonne, symbole)


def test_gagnant():
    for position in _parties(150):
        if _finie(position) or random.random() < 0.2:
            gagnant(_grille(position))
    for position in [" " * 9, "   OO XXX", " OX OX  X"]:
        gagnant(_grille(position))


def test_match_nul():
    for position in [*_parties(20), "XOXXOOOXX", "XOXOXOOXX", "XXOOOXXOX"]:
        match_nul(_grille(position))


def test_coup_gagnant():
    for position in _parties(25):
        for symbole in "" if _finie(position) else "XO":
            grille = _grille(position)
            case = coup_gagnant(grille, symbole)
            bonnes = _cases_gagnantes(position, symbole) or [None]
            assert (None if case is None else tuple(case)) in bonnes
            assert grille == _grille(position)


def test_choisir_case():
    # La partie est déjà avancée, pour qu’un robot qui l’explore jusqu’au bout ait le temps.
    for position in _parties(45):
        if position.count(" ") <= 6 and not _finie(position):
            symbole, adversaire = "XO" if position.count(" ") % 2 == 1 else "OX"
            bonnes = (
                _cases_gagnantes(position, symbole)
                or _cases_gagnantes(position, adversaire)
                or [divmod(k, 3) for k in range(9) if position[k] == " "]
            )
            grille = _grille(position)
            assert tuple(choisir_case(grille, symbole)) in bonnes
            assert grille == _grille(position)
