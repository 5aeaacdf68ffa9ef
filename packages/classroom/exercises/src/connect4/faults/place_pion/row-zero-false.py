def place_pion(grille, joueur, colonne):
    ligne = est_jouable(grille, colonne)
    if ligne > 0:
        grille[ligne][colonne] = joueur
    return grille, ligne
