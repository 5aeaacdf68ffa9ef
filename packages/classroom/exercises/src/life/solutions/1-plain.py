PLANEUR = [
    [0, 1, 0, 0, 0, 0],
    [0, 0, 1, 0, 0, 0],
    [1, 1, 1, 0, 0, 0],
    [0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0],
]


def creer_grille(lignes, colonnes):
    grille = []
    for i in range(lignes):
        grille.append([0] * colonnes)
    return grille


def population(grille):
    total = 0
    for i in range(len(grille)):
        for j in range(len(grille[0])):
            total = total + grille[i][j]
    return total


def nombre_voisins(grille, i, j):
    total = 0
    for a in range(i - 1, i + 2):
        for b in range(j - 1, j + 2):
            if 0 <= a < len(grille) and 0 <= b < len(grille[0]) and (a, b) != (i, j):
                total = total + grille[a][b]
    return total


def etat_suivant(cellule, voisins):
    if cellule == 0 and voisins == 3:
        return 1
    if cellule == 1 and (voisins == 2 or voisins == 3):
        return 1
    return 0


def generation_suivante(grille):
    suivante = creer_grille(len(grille), len(grille[0]))
    for i in range(len(grille)):
        for j in range(len(grille[0])):
            voisins = nombre_voisins(grille, i, j)
            suivante[i][j] = etat_suivant(grille[i][j], voisins)
    return suivante


def evoluer(grille, n):
    for k in range(n):
        grille = generation_suivante(grille)
    return grille


def periode(grille):
    vues = []
    while grille not in vues:
        vues.append(grille)
        grille = generation_suivante(grille)
    return len(vues) - vues.index(grille)
