def alignement_ligne(grille, ligne, joueur):
    return grille[ligne].count(joueur) >= 4
