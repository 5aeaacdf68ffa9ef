# Right in another style: cards drawn one by one, indexes that walk, and ties to the right.
from random import randint

RANGS = "A 2 3 4 5 6 7 8 9 10 V D R".split()


def tirer_cartes(paquet, combien):
    return tuple(paquet.pop(randint(0, len(paquet) - 1)) for _ in range(combien))


def valeur_carte(carte):
    rang, couleur = carte
    return RANGS.index(rang) + 1


def gagnant(a, b):
    avance = sum(map(valeur_carte, a)) - sum(map(valeur_carte, b))
    return (avance > 0) + 2 * (avance < 0)


def prendre_carte(t, cote):
    i, pas = (0, 1) if cote == "G" else (len(t) - 1, -1)
    while not t[i]:
        i += pas
    carte, t[i] = t[i], None
    return carte


def choix_ordinateur(t):
    return max("DG", key=lambda cote: valeur_carte(prendre_carte(t[:], cote)))
