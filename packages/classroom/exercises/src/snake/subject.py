"""Snake

Un serpent avance case par case, et grandit à chaque pomme qu’il mange. Il meurt s’il sort du
terrain ou s’il se mord.

Une case est un couple `(x, y)` : `(0, 0)` est en haut à gauche, et `y` croît vers le bas.
`serpent` est la liste de ses cases, de la tête à la queue. Une direction est un couple `(dx, dy)`,
comme `DROITE`. Aucune fonction ne modifie la liste qu’elle reçoit."""

import random

LARGEUR = 8
HAUTEUR = 6
GAUCHE = (-1, 0)
DROITE = (1, 0)
HAUT = (0, -1)
BAS = (0, 1)


def afficher(serpent, pomme):
    """Affiche le terrain : O pour la tête, o pour le corps et @ pour la pomme."""
    signes = {case: "o" for case in serpent}
    signes[serpent[0]] = "O"
    signes[pomme] = "@"
    for y in range(HAUTEUR):
        print(" ".join(signes.get((x, y), ".") for x in range(LARGEUR)))


def case_suivante(case, direction):
    """Renvoie la case voisine dans cette direction, même si elle est hors du terrain.

    >>> case_suivante((3, 2), HAUT)
    (3, 1)
    """
    ...


def dans_terrain(case):
    """Renvoie `True` si la case est sur le terrain, qui a `LARGEUR` colonnes et `HAUTEUR` lignes,
    et `False` sinon.

    >>> dans_terrain((8, 2))
    False
    """
    ...


def tourner(direction, demande):
    """Renvoie la direction demandée, sauf si c’est un demi-tour : le serpent garde alors la sienne.

    >>> tourner(DROITE, GAUCHE)
    (1, 0)
    """
    ...


def avancer(serpent, direction, pomme):
    """Renvoie une nouvelle liste : le serpent après un pas, même mortel. Si sa tête arrive sur la
    pomme, il garde sa queue, et grandit donc d’une case.

    >>> avancer([(3, 2), (2, 2)], BAS, (0, 0))
    [(3, 3), (3, 2)]
    >>> avancer([(3, 2), (2, 2)], BAS, (3, 3))
    [(3, 3), (3, 2), (2, 2)]
    """
    ...


def collision(serpent):
    """Le serpent vient d’avancer. Renvoie `True` si sa tête est hors du terrain ou sur une autre
    de ses cases, et `False` sinon.

    >>> collision([(-1, 2), (0, 2)])
    True
    """
    ...


def cases_libres(serpent):
    """Renvoie la liste des cases du terrain que le serpent n’occupe pas, dans l’ordre de votre choix.

    >>> len(cases_libres([(3, 2), (2, 2)]))
    46
    """
    ...


def choisir_direction(serpent, pomme):
    """L’ordinateur joue. Parmi les directions dont le prochain pas ne fait pas de collision,
    renvoie une de celles qui mettent la tête le plus près de la pomme, en comptant l’écart en `x`
    plus l’écart en `y`. S’il n’y en a aucune, renvoie `None`. Le serpent a au moins trois cases.

    >>> choisir_direction([(3, 2), (2, 2), (1, 2)], (3, 0))
    (0, -1)
    """
    ...


def partie():
    """Une fois vos fonctions écrites, appelez `partie()` pour jouer, un pas à la fois."""
    touches = {"z": HAUT, "q": GAUCHE, "s": BAS, "d": DROITE}
    serpent, direction, pomme = [(2, 2), (1, 2), (0, 2)], DROITE, (5, 2)
    while not collision(serpent) and len(serpent) < LARGEUR * HAUTEUR:
        if pomme in serpent:
            pomme = random.choice(cases_libres(serpent))
        afficher(serpent, pomme)
        direction = tourner(direction, touches.get(input("z, q, s, d ? "), direction))
        serpent = avancer(serpent, direction, pomme)
    print("Perdu." if collision(serpent) else "Gagné !")
