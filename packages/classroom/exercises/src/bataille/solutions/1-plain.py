# The statement's conventions.
from random import shuffle

ORDRE = "789DJQKA"
jeu_complet = [(v, c) for c in ("Carreau", "Coeur", "Pique", "Trèfle") for v in ORDRE]


def genere_jeux():
    shuffle(jeu_complet)
    return jeu_complet[:16] + [None] * 16, jeu_complet[16:] + [None] * 16


def jouer_carte(jeu, sommet):
    carte = jeu[sommet]
    jeu[sommet] = None
    return carte, sommet - 1


def inserer_carte(jeu, carte, sommet):
    for i in range(sommet + 1, 0, -1):
        jeu[i] = jeu[i - 1]
    jeu[0] = carte
    return sommet + 1


def comparer_cartes(c1, c2):
    if c1[0] == c2[0]:
        return None
    return c1 if ORDRE.index(c1[0]) > ORDRE.index(c2[0]) else c2


def bataille(carte1, carte2, sommet1, sommet2):
    posees = [carte1, carte2]
    while comparer_cartes(carte1, carte2) is None:
        for _ in range(2):
            carte1, sommet1 = jouer_carte(jeu1, sommet1)
            carte2, sommet2 = jouer_carte(jeu2, sommet2)
            posees += [carte1, carte2]
    gagnant = "joueur 1" if comparer_cartes(carte1, carte2) == carte1 else "joueur 2"
    return sommet1, sommet2, posees, gagnant


def partie():
    global jeu1, jeu2
    jeu1, jeu2 = genere_jeux()
    sommet1 = sommet2 = 15
    while sommet1 >= 0 and sommet2 >= 0:
        carte1, sommet1 = jouer_carte(jeu1, sommet1)
        carte2, sommet2 = jouer_carte(jeu2, sommet2)
        forte = comparer_cartes(carte1, carte2)
        if forte is None:
            sommet1, sommet2, pli, gagnant = bataille(carte1, carte2, sommet1, sommet2)
        else:
            pli, gagnant = [carte1, carte2], "joueur 1" if forte == carte1 else "joueur 2"
        for carte in pli:
            if gagnant == "joueur 1":
                sommet1 = inserer_carte(jeu1, carte, sommet1)
            else:
                sommet2 = inserer_carte(jeu2, carte, sommet2)
    return "joueur 1" if sommet2 == -1 else "joueur 2"
