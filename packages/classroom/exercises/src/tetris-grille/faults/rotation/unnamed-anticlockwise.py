def rotation(matrice):
    return [list(colonne) for colonne in zip(*matrice)][::-1]
