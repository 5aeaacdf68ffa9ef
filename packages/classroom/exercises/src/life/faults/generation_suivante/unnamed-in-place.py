def generation_suivante(grille):
    suivante = grille
    for i in range(len(grille)):
        for j in range(len(grille[0])):
            voisins = nombre_voisins(grille, i, j)
            suivante[i][j] = etat_suivant(grille[i][j], voisins)
    return suivante
