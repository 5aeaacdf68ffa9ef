def collision(grille, piece, ligne, colonne):
    for l, cases in enumerate(piece, ligne):
        for c, bloc in enumerate(cases, colonne):
            if bloc and (not 0 <= c < 10 or l >= 20 or l >= 0 and grille[l][c]):
                return True
    return False
