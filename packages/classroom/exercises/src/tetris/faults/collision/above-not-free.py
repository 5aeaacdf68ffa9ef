def collision(grille, piece, ligne, colonne):
    for l, cases in enumerate(piece, ligne):
        for c, bloc in enumerate(cases, colonne):
            if bloc and not (0 <= l < len(grille) and 0 <= c < len(grille[0]) and not grille[l][c]):
                return True
    return False
