/** The statement's conventions. */
const plain = `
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
`;

/** The weaker card with a flag, piles dealt once in the main program, recursion, a shuffled pick-up. */
const weaker = `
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
`;

/** Both piles in one list, players numbered from 0, a word for a tie. */
const numbered = `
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
`;

export const solutions = [plain, weaker, numbered];
