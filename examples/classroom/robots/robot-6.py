def choisir_colonne(grille, joueur):
    # À faire
    pass
