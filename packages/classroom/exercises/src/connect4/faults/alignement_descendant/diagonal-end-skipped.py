def alignement_descendant(grille, ligne, colonne, joueur):
    cases = [grille[l][l + colonne - ligne] for l in range(6) if 0 <= l + colonne - ligne < 7]
    return quatre_de_suite(cases[:-1], joueur)
