def nombre_voisins(grille, i, j):
    total = 0
    for a in range(i - 1, i + 2):
        for b in range(j - 1, j + 2):
            if a < len(grille) and b < len(grille[0]) and (a, b) != (i, j):
                total = total + grille[a][b]
    return total
