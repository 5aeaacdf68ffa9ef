def en_ligne(grille, pion):
    return any(pion * 4 in "".join(ligne + ligne) for ligne in grille)
