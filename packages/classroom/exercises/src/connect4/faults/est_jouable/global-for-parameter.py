plateau = genere_grille()


def est_jouable(grille, colonne):
    return [ligne[colonne] for ligne in plateau].count(0) - 1
