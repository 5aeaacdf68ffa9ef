def en_diagonale(grille, pion):
    for g in (grille, grille[::-1]):
        for i in range(3):
            for j in range(5):
                if pion == g[i][j] == g[i + 1][j + 1] == g[i + 2][j + 2] == g[i + 3][j + 3]:
                    return True
    return False
