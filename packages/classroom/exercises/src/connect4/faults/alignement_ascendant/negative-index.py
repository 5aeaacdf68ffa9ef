def alignement_ascendant(grille, ligne, colonne, joueur):
    cases = [grille[ligne + colonne - c][c] for c in range(7) if -6 <= ligne + colonne - c < 6]
    return quatre_de_suite(cases, joueur)
