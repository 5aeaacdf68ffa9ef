"""Tower of Hanoi

Discs of different sizes are stacked on peg A. They must be brought to peg C,
one at a time, and never be put on a smaller disc.

`tours` is a dictionary, with the keys `"A"`, `"B"` and `"C"`. Each peg is a
stack: the list of its discs, from the bottom up. The smallest disc is 1. A
move is a pair `(depart, arrivee)`, such as `("A", "C")`."""

# afficher
"""Prints the three pegs, lying to the right."""

# creer_tours
"""Returns the starting position, with `n` discs."""

# coup_valide
"""Returns `True` if a disc may go from the peg `depart` to the peg
`arrivee`, and `False` otherwise, or if they are the same peg. It moves
nothing."""

# deplacer
"""Plays the move if it is valid, by changing `tours`. Otherwise, does
nothing."""

# est_gagne
"""Returns `True` if every disc is on peg C, and `False` otherwise."""

# hanoi
"""Returns the shortest list of moves that brings a stack of `n` discs
from `depart` to `arrivee`, with the help of the peg `inter`. `n` may be
zero. Hint: for the largest disc to move, where must the `n - 1` others
have been put?"""

# nombre_coups
"""Returns how many moves `n` discs take, for `n` from 0 to 64. Their list
would be far too long to build."""

# rassembler
"""The game has already begun. Returns the shortest list of moves that
gathers the discs from 1 to `n` on the peg `arrivee`, without changing
`tours`. Hint: is disc `n` there already? If not, where must the others be
gathered first?"""

# demonstration
"""Once `hanoi` is written, call `demonstration(3)` to see its moves one
by one."""
