# Joue au hasard, et le dit.
from random import choice


def choisir_colonne(grille, joueur):
    colonne = choice([c for c in range(7) if grille[0][c] == 0])
    print("Je joue en colonne", colonne)
    return colonne
