# Both piles in one list, players numbered from 0, a word for a tie.
from random import randrange

VALEURS = ["7", "8", "9", "D", "J", "Q", "K", "A"]
jeux = [[], []]


def genere_jeux():
    talon = [(v, c) for c in ["Carreau", "Coeur", "Pique", "Trèfle"] for v in VALEURS]
    jeu1, jeu2 = [None] * 32, [None] * 32
    for i in range(16):
        jeu1[i] = talon.pop(randrange(len(talon)))
        jeu2[i] = talon.pop(randrange(len(talon)))
    return jeu1, jeu2


def jouer_carte(jeu, sommet):
    carte, jeu[sommet] = jeu[sommet], None
    return carte, sommet - 1


def inserer_carte(jeu, carte, sommet):
    jeu[:] = [carte] + jeu[:31]
    return sommet + 1


def comparer_cartes(c1, c2):
    ecart = VALEURS.index(c1[0]) - VALEURS.index(c2[0])
    return "égalité" if ecart == 0 else (c1, ecart) if ecart > 0 else (c2, -ecart)


def bataille(carte1, carte2, sommet1, sommet2):
    sommets, posees = [sommet1, sommet2], [[carte1], [carte2]]
    while comparer_cartes(posees[0][-1], posees[1][-1]) == "égalité":
        for j in (0, 0, 1, 1):
            carte, sommets[j] = jouer_carte(jeux[j], sommets[j])
            posees[j].append(carte)
    forte = comparer_cartes(posees[0][-1], posees[1][-1])[0]
    return sommets[0], sommets[1], posees[0] + posees[1], 0 if forte in posees[0] else 1


def partie():
    jeux[0], jeux[1] = genere_jeux()
    sommets = [15, 15]
    while min(sommets) >= 0:
        carte1, sommets[0] = jouer_carte(jeux[0], sommets[0])
        carte2, sommets[1] = jouer_carte(jeux[1], sommets[1])
        sommets[0], sommets[1], pli, j = bataille(carte1, carte2, *sommets)
        for carte in pli:
            sommets[j] = inserer_carte(jeux[j], carte, sommets[j])
    return "Joueur " + str(j)
