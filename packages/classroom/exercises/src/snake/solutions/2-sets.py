from collections import deque
from itertools import product

LARGEUR = 8
HAUTEUR = 6
GAUCHE = (-1, 0)
DROITE = (1, 0)
HAUT = (0, -1)
BAS = (0, 1)


def case_suivante(case, direction):
    return tuple(map(sum, zip(case, direction)))


def dans_terrain(case):
    return case[0] in range(LARGEUR) and case[1] in range(HAUTEUR)


def tourner(direction, demande):
    return direction if {direction, demande} in ({HAUT, BAS}, {GAUCHE, DROITE}) else demande


def avancer(serpent, direction, pomme):
    file = deque(serpent)
    file.appendleft(case_suivante(file[0], direction))
    if file[0] != pomme:
        file.pop()
    return list(file)


def collision(serpent):
    return len(set(serpent)) < len(serpent) or not all(map(dans_terrain, serpent))


def cases_libres(serpent):
    return list(set(product(range(LARGEUR), range(HAUTEUR))) - set(serpent))


def choisir_direction(serpent, pomme):
    permises = cases_libres(serpent[:-1])
    essais = [(case_suivante(serpent[0], d), d) for d in (BAS, DROITE, HAUT, GAUCHE)]
    notes = sorted(
        (abs(x - pomme[0]) + abs(y - pomme[1]), d) for (x, y), d in essais if (x, y) in permises
    )
    if notes:
        return notes[0][1]
