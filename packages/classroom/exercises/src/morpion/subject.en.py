"""Noughts and crosses

Two players take turns to mark a cell of a 3 × 3 grid. The first to line up
three marks, in a row, a column or a diagonal, wins.

A grid is a list of three rows, the first on top. `grille[ligne][colonne]` is
`"X"`, `"O"`, or `" "` (a space) if the cell is empty. Rows and columns go
from 0 to 2."""


def afficher(grille):
    """Prints the grid, with the numbers of its rows and columns."""
    print("  0 1 2")
    for ligne in range(3):
        print(ligne, "|".join(grille[ligne]))


def grille_vide():
    """Returns a new grid, whose nine cells are empty.

    >>> grille_vide()
    [[' ', ' ', ' '], [' ', ' ', ' '], [' ', ' ', ' ']]
    """
    ...


def cases_libres(grille):
    """Returns the list of the pairs `(ligne, colonne)` of the empty cells, in
    reading order.

    >>> cases_libres([['X', 'O', ' '], ['O', 'X', 'X'], [' ', 'X', 'O']])
    [(0, 2), (2, 0)]
    """
    ...


def jouer_coup(grille, ligne, colonne, symbole):
    """If the cell exists and is empty, writes the mark in it and returns
    `True`. Otherwise, returns `False` and changes nothing.

    >>> grille = [['X', ' ', ' '], [' ', ' ', ' '], [' ', ' ', ' ']]
    >>> jouer_coup(grille, 0, 2, 'O')
    True
    >>> jouer_coup(grille, -1, 0, 'X')
    False
    >>> grille
    [['X', ' ', 'O'], [' ', ' ', ' '], [' ', ' ', ' ']]
    """
    ...


def gagnant(grille):
    """Returns the mark that is lined up three times, or `None` if there is
    none.

    >>> gagnant([['X', 'X', 'O'], [' ', 'O', ' '], ['O', ' ', 'X']])
    'O'
    >>> gagnant([['X', 'X', 'O'], [' ', ' ', ' '], ['O', ' ', ' ']]) is None
    True
    """
    ...


def match_nul(grille):
    """Returns `True` if the grid is full and nobody has won, and `False`
    otherwise.

    >>> match_nul([['X', 'O', 'X'], ['X', 'O', 'O'], ['O', 'X', 'X']])
    True
    """
    ...


def coup_gagnant(grille, symbole):
    """Returns a cell `(ligne, colonne)` where this mark would win at once, or
    `None` if there is none. The game is not over. The grid must be left as it
    was.

    >>> coup_gagnant([['X', 'X', ' '], ['O', 'O', ' '], [' ', ' ', ' ']], 'O')
    (1, 2)
    """
    ...


def choisir_case(grille, symbole):
    """Returns the cell `(ligne, colonne)` where the computer plays, with this
    mark. It wins if it can. If not, it takes a cell where its opponent would
    win. Failing that, it takes the empty cell of your choice. The game is not
    over. The grid must be left as it was.

    >>> choisir_case([['X', 'X', ' '], [' ', 'O', ' '], [' ', ' ', ' ']], 'O')
    (0, 2)
    """
    ...


def partie():
    """Once your functions are written, call `partie()` to play against the
    computer."""
    grille = grille_vide()
    symbole = "X"
    while gagnant(grille) is None and not match_nul(grille):
        if symbole == "X":
            afficher(grille)
            ligne, colonne = int(input("Ligne ? ")), int(input("Colonne ? "))
        else:
            ligne, colonne = choisir_case(grille, symbole)
        if jouer_coup(grille, ligne, colonne, symbole):
            symbole = "O" if symbole == "X" else "X"
    afficher(grille)
    print("Match nul." if match_nul(grille) else gagnant(grille) + " gagne !")
