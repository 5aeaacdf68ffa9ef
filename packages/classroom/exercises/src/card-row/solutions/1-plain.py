import random


def tirer_cartes(jeu, n):
    random.shuffle(jeu)
    return jeu[:n]


def valeur_carte(carte):
    figures = {"A": 1, "V": 11, "D": 12, "R": 13}
    if carte[0] in figures:
        return figures[carte[0]]
    return int(carte[0])


def gagnant(cartes1, cartes2):
    score1 = sum(valeur_carte(carte) for carte in cartes1)
    score2 = sum(valeur_carte(carte) for carte in cartes2)
    if score1 == score2:
        return 0
    return 1 if score1 > score2 else 2


def prendre_carte(rangee, cote):
    restantes = [i for i in range(len(rangee)) if rangee[i] is not None]
    i = restantes[0] if cote == "G" else restantes[-1]
    carte = rangee[i]
    rangee[i] = None
    return carte


def choix_ordinateur(rangee):
    cartes = [carte for carte in rangee if carte is not None]
    return "G" if valeur_carte(cartes[0]) >= valeur_carte(cartes[-1]) else "D"
