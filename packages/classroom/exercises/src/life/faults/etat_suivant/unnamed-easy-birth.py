def etat_suivant(cellule, voisins):
    if cellule == 0 and voisins >= 3:
        return 1
    if cellule == 1 and (voisins == 2 or voisins == 3):
        return 1
    return 0
