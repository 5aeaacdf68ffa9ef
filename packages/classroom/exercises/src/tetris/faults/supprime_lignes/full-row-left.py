def supprime_lignes(grille):
    for i in range(len(grille) - 1, -1, -1):
        if None not in grille[i]:
            grille.insert(0, [None] * len(grille.pop(i)))
    return grille
