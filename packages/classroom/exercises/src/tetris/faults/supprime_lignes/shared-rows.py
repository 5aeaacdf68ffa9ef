def supprime_lignes(grille):
    gardees = [ligne for ligne in grille if None in ligne]
    return [[None] * len(grille[0])] * (len(grille) - len(gardees)) + gardees
