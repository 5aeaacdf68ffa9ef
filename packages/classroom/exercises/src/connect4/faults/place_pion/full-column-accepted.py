def place_pion(grille, joueur, colonne):
    ligne = est_jouable(grille, colonne)
    grille[ligne][colonne] = joueur
    return grille, ligne
