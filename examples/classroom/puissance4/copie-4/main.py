import os
from plateau import *

def gagne(cases, joueur):
    return joueur * 4 in "".join(cases)

def alignement_ligne(grille, ligne, joueur):
    return gagne(grille[ligne], joueur)

def alignement_colonne(grille, colonne, joueur):
    return gagne([ligne[colonne] for ligne in grille], joueur)

def alignement_descendant(grille, ligne, colonne, joueur):
    return gagne([grille[l][c] for l in range(6) for c in range(7) if l - c == ligne - colonne], joueur)

def alignement_ascendant(grille, ligne, colonne, joueur)
    return gagne([grille[l][c] for l in range(6) for c in range(7) if l + c == ligne + colonne], joueur)

grille = genere_grille()
for joueur in "XO" * 21:
    os.system("cls")
    affiche_grille(grille)
    place_pion(grille, joueur, int(input(joueur + " joue : ")))
