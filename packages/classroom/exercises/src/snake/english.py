"""Snake

A snake moves one square at a time, and grows with each apple that it eats. It dies if it leaves
the board or bites itself.

A square is a pair `(x, y)`: `(0, 0)` is at the top left, and `y` grows downward. `serpent` is the
list of its squares, from head to tail. A direction is a pair `(dx, dy)`, such as `DROITE` (right).
No function changes the list that it is given."""

# afficher
"""Prints the board: O for the head, o for the body and @ for the apple."""

# case_suivante
"""Returns the next square in that direction, even if it is off the board."""

# dans_terrain
"""Returns `True` if the square is on the board, which has `LARGEUR` columns and `HAUTEUR`
rows, and `False` otherwise."""

# tourner
"""Returns the direction asked for, unless it leads straight back: the snake then keeps its own."""

# avancer
"""Returns a new list: the snake after one move, even a fatal one. If its head lands on the
apple, it keeps its tail, and so grows by one square."""

# collision
"""The snake has just moved. Returns `True` if its head is off the board or on another of its
squares, and `False` otherwise."""

# cases_libres
"""Returns the list of the board’s squares that the snake does not cover, in any order."""

# choisir_direction
"""The computer plays. Among the directions in which the next move is no collision, returns
one of those that bring the head nearest to the apple, counting the gap in `x` plus the gap
in `y`. If there is none, returns `None`. The snake has at least three squares."""

# partie
"""Once your functions are written, call `partie()` to play, one move at a time."""
