PLANEUR = [
    [0, 1, 0, 0, 0, 0],
    [0, 0, 1, 0, 0, 0],
    [1, 1, 1, 0, 0, 0],
    [0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0],
]


def creer_grille(lignes, colonnes):
    return [[0 for _ in range(colonnes)] for _ in range(lignes)]


def population(grille):
    return sum(ligne.count(1) for ligne in grille)


def nombre_voisins(grille, i, j):
    bloc = [ligne[max(0, j - 1) : j + 2] for ligne in grille[max(0, i - 1) : i + 2]]
    return population(bloc) - grille[i][j]


def etat_suivant(cellule, voisins):
    return {2: cellule, 3: 1}.get(voisins, 0)


def generation_suivante(grille):
    return [
        [etat_suivant(c, nombre_voisins(grille, i, j)) for j, c in enumerate(ligne)]
        for i, ligne in enumerate(grille)
    ]


def evoluer(grille, n):
    return [ligne[:] for ligne in grille] if n == 0 else evoluer(generation_suivante(grille), n - 1)


def periode(grille):
    dates = {}
    while str(grille) not in dates:
        dates[str(grille)] = len(dates)
        grille = generation_suivante(grille)
    return len(dates) - dates[str(grille)]
