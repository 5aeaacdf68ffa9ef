# The weaker card with a flag, piles dealt once in the main program, recursion, a shuffled pick-up.
import random

FORCE = {"7": 1, "8": 2, "9": 3, "D": 4, "J": 5, "Q": 6, "K": 7, "A": 8}
cartes = [(v, c) for v in FORCE for c in ("Pique", "Trèfle", "Carreau", "Coeur")]
random.shuffle(cartes)


def genere_jeux():
    return [cartes[depart::2] + 16 * [None] for depart in (0, 1)]


def jouer_carte(jeu, sommet):
    jeu.append(None)
    return jeu.pop(sommet), sommet - 1


def inserer_carte(jeu, carte, sommet):
    jeu.pop()
    jeu.insert(0, carte)
    return sommet + 1


def comparer_cartes(c1, c2):
    return min(c1, c2, key=lambda carte: FORCE[carte[0]]), c1[0] == c2[0]


mon_tas, son_tas = genere_jeux()


def bataille(carte1, carte2, sommet1, sommet2):
    faible, egalite = comparer_cartes(carte1, carte2)
    if not egalite:
        return sommet1, sommet2, [carte1, carte2], "Vous" if faible == carte2 else "L'ordinateur"
    dos1, sommet1 = jouer_carte(mon_tas, sommet1)
    dos2, sommet2 = jouer_carte(son_tas, sommet2)
    face1, sommet1 = jouer_carte(mon_tas, sommet1)
    face2, sommet2 = jouer_carte(son_tas, sommet2)
    sommet1, sommet2, suite, gagnant = bataille(face1, face2, sommet1, sommet2)
    return sommet1, sommet2, suite + [dos2, dos1, carte2, carte1], gagnant


def partie():
    moi, lui, tours = 15, 15, 0
    while -1 not in (moi, lui):
        tours += 1
        carte1, moi = jouer_carte(mon_tas, moi)
        carte2, lui = jouer_carte(son_tas, lui)
        moi, lui, pli, gagnant = bataille(carte1, carte2, moi, lui)
        random.shuffle(pli)
        for carte in pli:
            if gagnant == "Vous":
                moi = inserer_carte(mon_tas, carte, moi)
            else:
                lui = inserer_carte(son_tas, carte, lui)
    return f"{gagnant} : victoire en {tours} tours"
