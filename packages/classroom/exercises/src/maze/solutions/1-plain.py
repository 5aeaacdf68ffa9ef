import random


def avancer(x, y, direction):
    dx, dy = {"gauche": (-1, 0), "droite": (1, 0), "bas": (0, -1), "haut": (0, 1)}[direction]
    return x + dx, y + dy


def directions_possibles(x, y, largeur, hauteur, cellules_visitees):
    directions = []
    for direction in ("gauche", "droite", "bas", "haut"):
        i, j = avancer(x, y, direction)
        if 0 <= i < largeur and 0 <= j < hauteur and (i, j) not in cellules_visitees:
            directions.append(direction)
    return directions


def genere_labyrinthe(largeur, hauteur):
    passages, visitees, trajet = [], [(0, 0)], [(0, 0)]
    while len(visitees) < largeur * hauteur:
        x, y = trajet[-1]
        directions = directions_possibles(x, y, largeur, hauteur, visitees)
        if directions:
            suivante = tuple(avancer(x, y, random.choice(directions)))
            passages.append(((x, y), suivante))
            visitees.append(suivante)
            trajet.append(suivante)
        else:
            trajet.pop()
    return passages


def est_parfait(largeur, hauteur, passages):
    atteintes = [(0, 0)]
    for cellule in atteintes:
        for passage in passages:
            if cellule in passage:
                atteintes += [bout for bout in passage if bout not in atteintes]
    return len(atteintes) == largeur * hauteur == len(passages) + 1


def trouve_chemin(passages, depart, arrivee):
    chemins, a_explorer = {depart: [depart]}, [depart]
    for cellule in a_explorer:
        for a, b in passages:
            voisine = {a: b, b: a}.get(cellule)
            if voisine is not None and voisine not in chemins:
                chemins[voisine] = chemins[cellule] + [voisine]
                a_explorer.append(voisine)
    return chemins.get(arrivee)
