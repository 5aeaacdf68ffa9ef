"""Morpion

Une grille est une liste de trois listes de trois cases : `' '`, `'X'` ou `'O'`."""

import random

POINTS = {"gagnant": 3, "coup_possible": 1}
FOURNI = ["grille_vide"]


def grille_vide():
    return [[" "] * 3 for _ in range(3)]


def gagnant(grille):
    """Renvoie le symbole qui est aligné trois fois, ou None.

    >>> gagnant([['X', 'X', 'X'], ['O', 'O', ' '], [' ', ' ', ' ']])
    'X'
    """
    colonnes = [[grille[i][j] for i in range(3)] for j in range(3)]
    diagonales = [[grille[i][i] for i in range(3)], [grille[i][2 - i] for i in range(3)]]
    for symbole in "XO":
        if [symbole] * 3 in grille + colonnes + diagonales:
            return symbole
    return None


def coup_possible(grille):
    """Renvoie la ligne et la colonne d'une case vide, n'importe laquelle.

    >>> coup_possible([['X', 'O', 'X'], ['O', 'O', 'X'], ['X', ' ', 'O']])
    (2, 1)
    """
    return next((i, j) for i in range(3) for j in range(3) if grille[i][j] == " ")


def test_gagnant():  # Sans assert : chaque appel doit faire ce que fait le corrigé.
    for _ in range(200):
        grille = grille_vide()
        for tour, case in enumerate(random.sample(range(9), 9)):
            grille[case // 3][case % 3] = "XO"[tour % 2]
            if tour >= 3 and gagnant(grille):
                break


def test_coup_possible():  # Avec des assert : toute réponse qui les vérifie convient.
    for case in range(9):
        grille = [[random.choice("XO") for _ in range(3)] for _ in range(3)]
        grille[case // 3][case % 3] = " "
        ligne, colonne = coup_possible(grille)
        assert grille[ligne][colonne] == " "
