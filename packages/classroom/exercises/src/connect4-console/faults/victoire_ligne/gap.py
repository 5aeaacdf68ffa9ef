def en_ligne(grille, pion):
    return any(ligne.count(pion) >= 4 for ligne in grille)
