def collision(grille, piece, ligne, colonne):
    for l, cases in enumerate(piece, ligne):
        for c, bloc in enumerate(cases, colonne):
            if not 0 <= c < len(grille[0]) or l >= len(grille) or l >= 0 and bloc and grille[l][c]:
                return True
    return False
