"""Jeu de plateforme

Le héros doit rejoindre la princesse en évitant les bombes d'un robot. Écrivez les règles du jeu,
sans l'affichage. Un niveau est une liste de textes de même longueur, la ligne 0 en haut : `#` est
un bloc, `H` une échelle et `.` une case vide. Le héros et les bombes occupent une case, jamais
celle d'un bloc. `sens` vaut -1 pour la gauche et 1 pour la droite."""

import random

POINTS = {"marche": 3, "tombe": 3, "grimpe": 3, "saut": 4, "chemin_bombe": 4, "bilan": 3}
RUNS = [["marche", "tombe", "grimpe"], ["saut"], ["chemin_bombe", "bilan"]]
FOURNI = ["NIVEAU"]

NIVEAU = [
    "......",
    "#H##..",
    ".H....",
    ".#####",
]


def marche(niveau: list, ligne: int, colonne: int, sens: int) -> int:
    """Renvoie la colonne du héros après un pas. Un bloc ou le bord du niveau le laisse sur place.

    >>> marche(NIVEAU, 2, 4, 1), marche(NIVEAU, 2, 5, 1), marche(NIVEAU, 1, 4, -1)
    (5, 5, 4)
    """
    cible = colonne + sens
    if 0 <= cible < len(niveau[ligne]) and niveau[ligne][cible] != "#":
        return cible
    return colonne


def tombe(niveau: list, ligne: int, colonne: int) -> int:
    """Renvoie la ligne où s'arrête la chute du héros, ou -1 s'il sort par le bas. Il ne tombe pas
    quand il est dans une case d'échelle, ni juste au-dessus d'un bloc ou d'une échelle.

    >>> tombe(NIVEAU, 0, 4), tombe(NIVEAU, 0, 1), tombe(NIVEAU, 2, 0)
    (2, 0, -1)
    """
    if niveau[ligne][colonne] == "H":
        return ligne
    for dessous in range(ligne + 1, len(niveau)):
        if niveau[dessous][colonne] != ".":
            return dessous - 1
    return -1


def grimpe(niveau: list, ligne: int, colonne: int) -> int:
    """Renvoie la ligne du héros quand on appuie sur « haut ». Il monte d'une case s'il est dans
    une case d'échelle, sauf sous un bloc ou tout en haut du niveau.

    >>> grimpe(NIVEAU, 1, 1), grimpe(NIVEAU, 2, 4)
    (0, 2)
    """
    if niveau[ligne][colonne] == "H" and ligne > 0 and niveau[ligne - 1][colonne] != "#":
        return ligne - 1
    return ligne


def saut(vitesse: float, gravite: float) -> list:
    """Renvoie la hauteur du héros à chaque image d'un saut. Il part de 0. À chaque image, la
    vitesse s'ajoute à la hauteur, puis diminue de `gravite`. Dès que la hauteur n'est plus
    strictement positive, il touche le sol : la liste finit par un seul 0.

    >>> saut(5, 2)
    [5, 8, 9, 8, 5, 0]
    >>> saut(3, 4)
    [3, 2, 0]
    """
    hauteurs = [vitesse]
    while hauteurs[-1] > 0:
        vitesse -= gravite
        hauteurs.append(max(hauteurs[-1] + vitesse, 0))
    return hauteurs


def chemin_bombe(niveau: list, ligne: int, colonne: int, sens: int) -> list:
    """Renvoie les cases `(ligne, colonne)` que parcourt une bombe, celle du départ comprise. Juste
    au-dessus d'un bloc ou d'une échelle, elle roule d'une case ; sinon, elle tombe d'une case.
    Après chaque chute, quelle qu'en soit la hauteur, elle repart dans l'autre sens. Elle
    disparaît en sortant du niveau ou en heurtant un bloc.

    >>> chemin_bombe(NIVEAU, 0, 3, 1)
    [(0, 3), (0, 4), (1, 4), (2, 4), (2, 3), (2, 2), (2, 1), (2, 0), (3, 0)]
    """
    chemin, en_chute = [], False
    while ligne < len(niveau) and 0 <= colonne < len(niveau[0]) and niveau[ligne][colonne] != "#":
        chemin.append((ligne, colonne))
        if ligne + 1 == len(niveau) or niveau[ligne + 1][colonne] == ".":
            ligne, en_chute = ligne + 1, True
        else:
            sens = -sens if en_chute else sens
            colonne, en_chute = colonne + sens, False
    return chemin


def bilan(vies: int, touche: bool, princesse: bool) -> tuple:
    """Renvoie les vies qui restent et l'état de la partie. Être touché par une bombe coûte une vie.
    L'état est `'perdu'` s'il n'en reste aucune, sinon `'gagne'` si le héros a rejoint la
    princesse, sinon `'en cours'`.

    >>> bilan(3, True, False), bilan(1, True, True)
    ((2, 'en cours'), (0, 'perdu'))
    """
    if touche:
        vies -= 1
    if vies == 0:
        return vies, "perdu"
    return vies, "gagne" if princesse else "en cours"


# Ces tests n'ont pas d'assert : chaque appel est comparé avec le corrigé.


def _positions(poids: tuple = (6, 3, 2)) -> list:
    """Les cases libres de quelques niveaux tirés au hasard, du plus petit au plus grand."""
    positions = []
    for hauteur, largeur in [(2, 3), (3, 2), (3, 4), (4, 4), (4, 6), (6, 5), (7, 9)]:
        niveau = ["".join(random.choices(".#H", poids, k=largeur)) for _ in range(hauteur)]
        for i in range(hauteur):
            positions += [(niveau, i, j) for j in range(largeur) if niveau[i][j] != "#"]
    return positions


def test_marche() -> None:
    for position in _positions():
        marche(*position, -1)
        marche(*position, 1)


def test_tombe() -> None:
    for position in _positions():
        tombe(*position)


def test_grimpe() -> None:
    for position in _positions((2, 2, 3)):
        grimpe(*position)


def test_saut() -> None:
    for vitesse in (1, 2, 4, 5.5, random.randint(6, 20)):
        for gravite in (1, 3, 0.5):
            saut(vitesse, gravite)


def test_chemin_bombe() -> None:
    for position in _positions((7, 3, 1)):
        chemin_bombe(*position, -1)
        chemin_bombe(*position, 1)


def test_bilan() -> None:
    for vies in (1, 2, 3, random.randint(4, 9)):
        for touche in (False, True):
            bilan(vies, touche, False)
            bilan(vies, touche, True)
