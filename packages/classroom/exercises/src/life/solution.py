import random

POINTS = {
    "creer_grille": 2,
    "population": 2,
    "nombre_voisins": 4,
    "etat_suivant": 2,
    "generation_suivante": 4,
    "evoluer": 2,
    "periode": 4,
}
RUNS = [
    ["creer_grille", "population", "nombre_voisins"],
    ["etat_suivant", "generation_suivante"],
    ["evoluer", "periode"],
]


def creer_grille(lignes, colonnes):
    return [[0] * colonnes for _ in range(lignes)]


def population(grille):
    return sum(sum(ligne) for ligne in grille)


def nombre_voisins(grille, i, j):
    total = 0
    for ligne in range(max(i - 1, 0), min(i + 2, len(grille))):
        for colonne in range(max(j - 1, 0), min(j + 2, len(grille[0]))):
            total += grille[ligne][colonne]
    return total - grille[i][j]


def etat_suivant(cellule, voisins):
    return 1 if voisins == 3 or (cellule == 1 and voisins == 2) else 0


def generation_suivante(grille):
    suivante = creer_grille(len(grille), len(grille[0]))
    for i in range(len(grille)):
        for j in range(len(grille[0])):
            suivante[i][j] = etat_suivant(grille[i][j], nombre_voisins(grille, i, j))
    return suivante


def evoluer(grille, n):
    for _ in range(n):
        grille = generation_suivante(grille)
    return grille


def periode(grille):
    vues = []
    while grille not in vues:
        vues.append(grille)
        grille = generation_suivante(grille)
    return len(vues) - vues.index(grille)


# Les tests cachés. Sans assert, chaque appel doit faire ce que fait le corrigé.


def _lire(dessin):
    """La grille dont les lignes, faites de # et de points, sont séparées par des espaces."""
    return [[int(case == "#") for case in ligne] for ligne in dessin.split()]


def _grilles():
    """Quelques grilles choisies, puis d’autres au hasard."""
    grilles = [_lire(dessin) for dessin in [".", "#", "###", "# # #", "## #.", "### ### ###"]]
    for lignes, colonnes in [(2, 3), (3, 2), (4, 4), (3, 5), (5, 4), (5, 6)]:
        grilles.append([[random.randint(0, 1) for _ in range(colonnes)] for _ in range(lignes)])
    return grilles


def test_creer_grille():
    for lignes, colonnes in [(1, 1), (2, 2), (3, 1), (4, 7)]:
        grille = creer_grille(lignes, colonnes)
        assert grille == [[0] * colonnes] * lignes
        grille[0][0] = 1
        assert grille[1:] == [[0] * colonnes] * (lignes - 1)


def test_population():
    for grille in _grilles():
        population(grille)


def test_nombre_voisins():
    for grille in _grilles():
        for i in range(len(grille)):
            for j in range(len(grille[0])):
                nombre_voisins(grille, i, j)


def test_etat_suivant():
    for cellule in [0, 1]:
        for voisins in range(9):
            etat_suivant(cellule, voisins)


def test_generation_suivante():
    for grille in _grilles():
        generation_suivante(grille)


def test_evoluer():
    for n in [0, 1, 2, 5]:
        for grille in _grilles():
            evoluer(grille, n)


def test_periode():
    for dessin in [".", "#", "## ##", "## #.", ".#. .#. .#.", "#..... ...### ......"]:
        periode(_lire(dessin))
    # Un octogone, qui reprend sa forme toutes les cinq générations.
    periode(_lire("...##... ..#..#.. .#....#. #......# #......# .#....#. ..#..#.. ...##..."))
