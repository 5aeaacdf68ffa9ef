def jouer_coup(grille, ligne, colonne, symbole):
    if ligne > 2 or colonne > 2:
        return False
    if grille[ligne][colonne] != " ":
        return False
    grille[ligne][colonne] = symbole
    return True
