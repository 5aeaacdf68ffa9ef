# Empile ses pions dans une colonne dont il se souvient. Une boucle de jeu suit.
import random

from plateau import afficher, colonnes_libres

preferee = None


def choisir_colonne(grille, joueur):
    global preferee
    if preferee not in colonnes_libres(grille):
        preferee = random.choice(colonnes_libres(grille))
    return preferee


grille = [[0] * 7 for _ in range(6)]
while input("Un coup ? (o/n) ") == "o":
    afficher(grille)
    print(choisir_colonne(grille, 1))
