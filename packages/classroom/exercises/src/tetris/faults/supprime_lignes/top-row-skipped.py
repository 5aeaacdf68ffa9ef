def supprime_lignes(grille):
    for i in range(1, len(grille)):
        if None not in grille[i]:
            grille.insert(0, [None] * len(grille.pop(i)))
    return grille
