"""Nim

Matches are laid out in heaps. On their turn, a player takes as many as they
like, at least one, from a single heap. Whoever takes the last match wins.

`tas` is the list of the numbers of matches in each heap, such as `[3, 4, 5]`.
The move `(i, nombre)` takes `nombre` matches from `tas[i]`. No function
changes the list that it is given."""

# afficher
"""Prints each heap, after its number."""

# coup_valide
"""Returns `True` if heap number `i` exists and this many matches may be
taken from it, and `False` otherwise. Heaps are numbered from 0."""

# retirer
"""Returns a new list: the heaps after this move, which is valid. An empty
heap stays in it."""

# partie_finie
"""Returns `True` if no match remains, and `False` otherwise."""

# coups_possibles
"""Returns the list of all the valid moves, by increasing `i`, then by
increasing `nombre`."""

# coup_ordinateur
"""In this variant there is one heap, which is not empty, and a move takes
1, 2 or 3 matches. A player who always leaves a multiple of 4 is sure to
win. Returns how many matches to take for that or, if it cannot be done,
any allowed number."""

# somme_nim
"""Returns the Nim sum: the sizes of the heaps are written in binary, and
added column by column, with no carry. It is their "exclusive or". So 011,
100 and 101 give 010."""

# choisir_coup
"""A player who always leaves a Nim sum of zero is sure to win. Returns a
move `(i, nombre)` that does so or, if there is none, any valid move. At
least one match remains."""

# partie
"""Once your functions are written, call `partie([3, 4, 5])` to play
against the computer."""
