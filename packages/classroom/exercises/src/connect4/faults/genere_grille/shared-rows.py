def genere_grille():
    return [[0] * 7] * 6
