def alignement_ligne(grille, ligne, joueur):
    return quatre_de_suite(grille[ligne][1:], joueur)
