"""Noughts and crosses

Two players take turns to mark a cell of a 3 × 3 grid. The first to line up
three marks, in a row, a column or a diagonal, wins.

A grid is a list of three rows, the first on top. `grille[ligne][colonne]` is
`"X"`, `"O"`, or `" "` (a space) if the cell is empty. Rows and columns go
from 0 to 2."""

# afficher
"""Prints the grid, with the numbers of its rows and columns."""

# grille_vide
"""Returns a new grid, whose nine cells are empty."""

# cases_libres
"""Returns the list of the pairs `(ligne, colonne)` of the empty cells, in
reading order."""

# jouer_coup
"""If the cell exists and is empty, writes the mark in it and returns
`True`. Otherwise, returns `False` and changes nothing."""

# gagnant
"""Returns the mark that is lined up three times, or `None` if there is
none."""

# match_nul
"""Returns `True` if the grid is full and nobody has won, and `False`
otherwise."""

# coup_gagnant
"""Returns a cell `(ligne, colonne)` where this mark would win at once, or
`None` if there is none. The game is not over. The grid must be left as it
was."""

# choisir_case
"""Returns the cell `(ligne, colonne)` where the computer plays, with this
mark. It wins if it can. If not, it takes a cell where its opponent would
win. Failing that, it takes the empty cell of your choice. The game is not
over. The grid must be left as it was."""

# partie
"""Once your functions are written, call `partie()` to play against the
computer."""
