# Right in another style: lists for pairs, tuples for rows, and a grid changed in place.
from math import floor


def lc_vers_xy(l, c, ox, oy, cote, n):
    haut = oy + n * cote
    return [ox + c * cote, haut - (l + 1) * cote]


def xy_vers_lc(x, y, ox, oy, cote, n):
    return [n - floor((y - oy) / cote) - 1, floor((x - ox) / cote)]


def rotation(m):
    return list(zip(*reversed(m)))


def libre(grille, l, c):
    return c in range(len(grille[0])) and (l < 0 or l < len(grille) and not grille[l][c])


def collision(grille, piece, ligne, colonne):
    blocs = [
        (l, c)
        for l, cases in enumerate(piece, ligne)
        for c, case in enumerate(cases, colonne)
        if case
    ]
    return not all(libre(grille, l, c) for l, c in blocs)


def supprime_lignes(grille):
    for i in range(len(grille)):
        if all(grille[i]):
            pleine = grille.pop(i)
            grille.insert(0, [None for case in pleine])
    return grille
