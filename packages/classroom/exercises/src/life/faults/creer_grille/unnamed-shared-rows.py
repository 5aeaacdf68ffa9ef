def creer_grille(lignes, colonnes):
    grille = []
    ligne = [0] * colonnes
    for i in range(lignes):
        grille.append(ligne)
    return grille
