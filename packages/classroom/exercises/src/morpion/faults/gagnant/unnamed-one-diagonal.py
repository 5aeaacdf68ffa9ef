def gagnant(grille):
    for i in range(3):
        if grille[i][0] == grille[i][1] == grille[i][2] != " ":
            return grille[i][0]
        if grille[0][i] == grille[1][i] == grille[2][i] != " ":
            return grille[0][i]
    if grille[0][0] == grille[1][1] == grille[2][2] != " ":
        return grille[1][1]
    return None
