def generation_suivante(grille):
    suivante = creer_grille(len(grille), len(grille[0]))
    for i in range(1, len(grille) - 1):
        for j in range(len(grille[0])):
            voisins = nombre_voisins(grille, i, j)
            suivante[i][j] = etat_suivant(grille[i][j], voisins)
    return suivante
