def rotation(matrice):
    matrice[:] = [list(colonne) for colonne in zip(*matrice[::-1])]
    return matrice
