# Right versions, to put in place of a pupil's faulty ones. stand-ins.ts writes her own choices
# in place of the names in capitals.
from random import shuffle


def genere_jeux():
    cartes = [(valeur, couleur) for couleur in SUITS for valeur in RANKS]
    shuffle(cartes)
    return cartes[:16] + [None] * 16, cartes[16:] + [None] * 16


def jouer_carte(jeu, sommet):
    carte, jeu[sommet] = jeu[sommet], None
    return carte, sommet - 1


def inserer_carte(jeu, carte, sommet):
    jeu[:] = [carte] + jeu[:-1]
    return sommet + 1


def comparer_cartes(c1, c2):
    ordre = RANKS
    if c1[0] == c2[0]:
        return TIE
    if (ordre.index(c1[0]) > ordre.index(c2[0])) == KEEPS_LARGER:
        return FIRST
    return SECOND


def bataille(carte1, carte2, sommet1, sommet2):
    jeu1, jeu2 = globals().get("_jeux", ([], []))
    ordre = RANKS
    posees = [carte1, carte2]
    while carte1[0] == carte2[0] and min(sommet1, sommet2) >= 1:
        for _ in range(2):
            carte1, carte2 = jeu1[sommet1], jeu2[sommet2]
            jeu1[sommet1] = jeu2[sommet2] = None
            sommet1, sommet2 = sommet1 - 1, sommet2 - 1
            posees += [carte1, carte2]
    premier = (ordre.index(carte1[0]), sommet1) > (ordre.index(carte2[0]), sommet2)
    return sommet1, sommet2, posees, PLAYER_1 if premier else PLAYER_2


def partie():
    global jeu1, jeu2
    jeu1, jeu2 = genere_jeux()
    sommet1 = sommet2 = 15
    while sommet1 >= 0 and sommet2 >= 0:
        carte1, sommet1 = jouer_carte(jeu1, sommet1)
        carte2, sommet2 = jouer_carte(jeu2, sommet2)
        forte = comparer_cartes(carte1, carte2)
        pli, gagnant = [carte1, carte2], "joueur 1" if forte == carte1 else "joueur 2"
        if forte is None:
            sommet1, sommet2, pli, gagnant = bataille(carte1, carte2, sommet1, sommet2)
        for carte in pli:
            if gagnant == "joueur 1":
                sommet1 = inserer_carte(jeu1, carte, sommet1)
            else:
                sommet2 = inserer_carte(jeu2, carte, sommet2)
    return "joueur 1" if sommet1 >= 0 else "joueur 2"
