def creer_grille(lignes, colonnes):
    grille = []
    for i in range(colonnes):
        grille.append([0] * lignes)
    return grille
