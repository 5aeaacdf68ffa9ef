def evoluer(grille, n):
    for k in range(1, n):
        grille = generation_suivante(grille)
    return grille
