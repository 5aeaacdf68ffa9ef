def jouer_coup(grille, ligne, colonne, symbole):
    if ligne < 0 or ligne > 2 or colonne < 0 or colonne > 2:
        return False
    if grille[ligne][colonne] == symbole:
        return False
    grille[ligne][colonne] = symbole
    return True
