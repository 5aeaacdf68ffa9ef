def en_ligne(grille, pion):
    return any(pion * 4 in "".join(ligne) for ligne in grille[1:])
