def population(grille):
    total = 0
    for i in range(len(grille)):
        for j in range(len(grille)):
            total = total + grille[i][j]
    return total
