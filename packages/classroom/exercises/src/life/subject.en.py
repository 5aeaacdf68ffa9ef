"""The Game of Life

Each square of a grid is a cell, alive (1) or dead (0), with eight neighbours. At each
generation, they all change at once: a dead cell is born if it has exactly three live neighbours,
and a live cell survives only if it has two or three.

`grille[i][j]` is the cell in row `i` and column `j`. The grid is not always square, and there is
nothing beyond its edges. No function changes the grid that it is given."""

PLANEUR = [
    [0, 1, 0, 0, 0, 0],
    [0, 0, 1, 0, 0, 0],
    [1, 1, 1, 0, 0, 0],
    [0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0],
]


def afficher(grille):
    """Prints the grid, with a # for each live cell."""
    for ligne in grille:
        print(" ".join("#" if cellule == 1 else "." for cellule in ligne))


def creer_grille(lignes, colonnes):
    """Returns a grid of dead cells. Changing one square must change no other.

    >>> creer_grille(2, 3)
    [[0, 0, 0], [0, 0, 0]]
    """
    ...


def population(grille):
    """Returns the number of live cells.

    >>> population(PLANEUR)
    5
    """
    ...


def nombre_voisins(grille, i, j):
    """Returns the number of live neighbours of `grille[i][j]`, which does not count itself.

    >>> nombre_voisins(PLANEUR, 1, 2)
    3
    >>> nombre_voisins(PLANEUR, 0, 0)
    1
    """
    ...


def etat_suivant(cellule, voisins):
    """Returns what becomes, 0 or 1, of a cell with that many live neighbours.

    >>> etat_suivant(0, 3)
    1
    """
    ...


def generation_suivante(grille):
    """Returns a new grid: the next generation.

    >>> generation_suivante([[0, 0, 0], [1, 1, 1], [0, 0, 0]])
    [[0, 1, 0], [0, 1, 0], [0, 1, 0]]
    """
    ...


def evoluer(grille, n):
    """Returns the grid after `n` generations. `n` may be 0.

    >>> evoluer([[1, 1, 1]], 2)
    [[0, 0, 0]]
    """
    ...


def periode(grille):
    """Every grid ends by repeating one cycle of generations, which may not include the first.
    Returns the length of that cycle: 1 if the grid ends by standing still.

    >>> periode([[0, 0, 0], [1, 1, 1], [0, 0, 0]])
    2
    >>> periode(PLANEUR)
    1
    """
    ...


def simulation(grille):
    """Once your functions are written, call `simulation(PLANEUR)` to watch the glider fly."""
    afficher(grille)
    while input("Entrée pour continuer, q pour quitter : ") != "q":
        grille = generation_suivante(grille)
        afficher(grille)
