def alignement_colonne(grille, colonne, joueur):
    return quatre_de_suite([grille[l][colonne] for l in range(5)], joueur)
