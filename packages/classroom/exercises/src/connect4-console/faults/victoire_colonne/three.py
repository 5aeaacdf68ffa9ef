def en_colonne(grille, pion):
    return any(pion * 3 in "".join(colonne) for colonne in zip(*grille))
