def supprime_lignes(grille):
    return [ligne for ligne in grille if None in ligne]
