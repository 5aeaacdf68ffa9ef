def collision(grille, piece, ligne, colonne):
    for l, cases in enumerate(piece, ligne):
        for c, bloc in enumerate(cases, colonne):
            if bloc and (c >= len(grille[0]) or l >= len(grille) or grille[l][c]):
                return True
    return False
