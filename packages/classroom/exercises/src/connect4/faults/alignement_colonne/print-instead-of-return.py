def alignement_colonne(grille, colonne, joueur):
    print(quatre_de_suite([ligne[colonne] for ligne in grille], joueur))
