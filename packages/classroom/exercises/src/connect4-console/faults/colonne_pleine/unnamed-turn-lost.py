def est_libre(grille, colonne):
    return True
