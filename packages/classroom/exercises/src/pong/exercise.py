"""Pong

Écrivez les règles d'un Pong à deux joueurs, sans fenêtre : `fenetre.py`, qui est fourni, appelle
ces fonctions pour jouer. L'origine est en haut à gauche, et `y` augmente vers le bas. La balle
et les raquettes sont repérées par leur centre. `vx` et `vy` sont en pixels par image."""

import math
import random

POINTS = {
    "deplace_balle": 2,
    "rebond_mur": 3,
    "deplace_raquette": 3,
    "touche_raquette": 4,
    "rebond_raquette": 5,
    "marque_point": 3,
}
RUNS = [
    ["deplace_balle", "rebond_mur"],
    ["deplace_raquette", "touche_raquette"],
    ["rebond_raquette", "marque_point"],
]
FOURNI = ["LARGEUR", "HAUTEUR", "RAYON", "LARGEUR_RAQUETTE", "HAUTEUR_RAQUETTE"]

LARGEUR = 600
HAUTEUR = 400
RAYON = 5
LARGEUR_RAQUETTE = 10
HAUTEUR_RAQUETTE = 80


def deplace_balle(x: float, y: float, vx: float, vy: float) -> tuple:
    """Renvoie la position de la balle à l'image suivante, sans tenir compte des obstacles.

    >>> deplace_balle(300, 200, 4, -3)
    (304, 197)
    """
    return x + vx, y + vy


def rebond_mur(y: float, vy: float) -> float:
    """Renvoie le nouveau `vy`. Il change de signe quand le bord de la balle atteint ou dépasse
    le mur du haut (0) ou du bas (`HAUTEUR`), sauf si elle s'en éloigne déjà.

    >>> rebond_mur(5, -3), rebond_mur(2, 3), rebond_mur(200, -3)
    (3, 3, -3)
    """
    if y - RAYON <= 0:
        return abs(vy)
    if y + RAYON >= HAUTEUR:
        return -abs(vy)
    return vy


def deplace_raquette(y: float, sens: int) -> float:
    """Renvoie le nouveau `y` de la raquette : `sens` vaut -1 pour monter, 1 pour descendre, 0
    pour rester. Choisissez un pas d'au plus 50 pixels. Elle reste tout entière sur le terrain.

    >>> deplace_raquette(200, -1) < 200, deplace_raquette(40, -1)
    (True, 40)
    """
    marge = HAUTEUR_RAQUETTE // 2
    return max(marge, min(y + 10 * sens, HAUTEUR - marge))


def touche_raquette(x: float, y: float, x_raquette: float, y_raquette: float) -> bool:
    """Dit si la balle, vue comme un carré de côté `2 * RAYON`, touche la raquette. Un contact
    bord à bord compte.

    >>> touche_raquette(30, 245, 20, 200), touche_raquette(31, 200, 20, 200)
    (True, False)
    """
    return (
        abs(x - x_raquette) <= RAYON + LARGEUR_RAQUETTE / 2
        and abs(y - y_raquette) <= RAYON + HAUTEUR_RAQUETTE / 2
    )


def rebond_raquette(vx: float, vy: float, ecart: float) -> tuple:
    """Renvoie `(vx, vy)` après une frappe. `ecart` va de -1, le haut de la raquette, à 1, le bas.
    La balle repart vers l'autre joueur, sans ralentir, et d'autant plus vers le bas qu'elle a
    frappé bas. Arrivée à l'horizontale, elle monte pour -1 et descend pour 1. Choisissez les angles.

    >>> vx, vy = rebond_raquette(5, 0, -1)
    >>> vx < 0, vy < 0
    (True, True)
    """
    vitesse = 1.05 * math.hypot(vx, vy)
    angle = math.radians(60 * ecart)
    return -math.copysign(vitesse * math.cos(angle), vx), vitesse * math.sin(angle)


def marque_point(x: float, gauche: int, droite: int) -> tuple:
    """Renvoie les scores des joueurs de gauche et de droite. Quand le centre de la balle a
    dépassé un côté (`x < 0` ou `x > LARGEUR`), le joueur d'en face marque un point.

    >>> marque_point(-2, 3, 7), marque_point(0, 3, 7)
    ((3, 8), (3, 7))
    """
    return gauche + (x > LARGEUR), droite + (x < 0)


# Un test sans assert compare chaque appel avec le corrigé.


def test_deplace_balle() -> None:
    for _ in range(30):
        x, y = random.randint(0, LARGEUR), random.randint(0, HAUTEUR)
        deplace_balle(x, y, random.randint(-9, 9), random.randint(-9, 9))


def test_rebond_mur() -> None:
    for y in [*range(-3, 9), HAUTEUR // 2, *range(HAUTEUR - 8, HAUTEUR + 4)]:
        for sens in (-1, 0, 1):
            rebond_mur(y, sens * random.randint(1, 9))


def test_touche_raquette() -> None:
    for x_raquette in (20, LARGEUR - 20):
        y_raquette = random.randint(100, 300)
        for dx in (0, -10, 10, -11, 11, -200, 200):
            for dy in (0, -40, 40, -45, 45, -46, 46, -90, 90):
                touche_raquette(x_raquette + dx, y_raquette + dy, x_raquette, y_raquette)


def test_marque_point() -> None:
    for x in (-20, -1, 0, 1, HAUTEUR + 1, LARGEUR - 1, LARGEUR, LARGEUR + 1, LARGEUR + 20):
        marque_point(x, *random.sample(range(11), 2))


# Là où l'élève choisit les nombres, des assert vérifient les propriétés.


def test_deplace_raquette() -> None:
    haut, bas = HAUTEUR_RAQUETTE // 2, HAUTEUR - HAUTEUR_RAQUETTE // 2
    for y in [haut, haut + 1, *random.sample(range(haut, bas), 20), bas - 1, bas]:
        assert deplace_raquette(y, 0) == y, "sans touche, la raquette ne bouge pas"
        for sens in (-1, 1):
            apres = deplace_raquette(y, sens)
            assert haut <= apres <= bas, "la raquette doit rester sur le terrain"
            assert 0 <= (apres - y) * sens <= 50, "au plus 50 pixels, dans le sens demandé"
            assert apres != y or not haut < y + 50 * sens < bas, "la raquette doit bouger"


def test_rebond_raquette() -> None:
    for vx in (5, -5, random.randint(2, 9), -random.randint(2, 9)):
        for vy in (0, random.randint(1, 4), -random.randint(1, 4)):
            pentes = []
            for ecart in (-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1):
                wx, wy = rebond_raquette(vx, vy, ecart)
                assert wx * vx < 0, "la balle doit repartir vers l'autre joueur"
                # La vitesse totale ou la vitesse horizontale, aux arrondis près.
                gain = max(math.hypot(wx, wy) / math.hypot(vx, vy), -wx / vx)
                assert gain > 0.99, "la balle ne doit pas ralentir"
                pentes.append(round(wy / abs(wx), 6))
            assert pentes == sorted(pentes), "plus elle frappe bas, plus elle doit descendre"
            assert pentes[0] < pentes[-1], "l'angle doit dépendre de l'écart"
            assert vy != 0 or pentes[0] < 0 < pentes[-1], "elle monte pour -1, descend pour 1"
