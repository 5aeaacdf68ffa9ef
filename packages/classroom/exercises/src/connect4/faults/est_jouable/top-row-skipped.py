def est_jouable(grille, colonne):
    for ligne in range(5, 0, -1):
        if grille[ligne][colonne] == 0:
            return ligne
    return -1
