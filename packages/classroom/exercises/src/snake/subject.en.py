"""Snake

A snake moves one square at a time, and grows with each apple that it eats. It dies if it leaves
the board or bites itself.

A square is a pair `(x, y)`: `(0, 0)` is at the top left, and `y` grows downward. `serpent` is the
list of its squares, from head to tail. A direction is a pair `(dx, dy)`, such as `DROITE` (right).
No function changes the list that it is given."""

import random

LARGEUR = 8
HAUTEUR = 6
GAUCHE = (-1, 0)
DROITE = (1, 0)
HAUT = (0, -1)
BAS = (0, 1)


def afficher(serpent, pomme):
    """Prints the board: O for the head, o for the body and @ for the apple."""
    signes = {case: "o" for case in serpent}
    signes[serpent[0]] = "O"
    signes[pomme] = "@"
    for y in range(HAUTEUR):
        print(" ".join(signes.get((x, y), ".") for x in range(LARGEUR)))


def case_suivante(case, direction):
    """Returns the next square in that direction, even if it is off the board.

    >>> case_suivante((3, 2), HAUT)
    (3, 1)
    """
    ...


def dans_terrain(case):
    """Returns `True` if the square is on the board, which has `LARGEUR` columns and `HAUTEUR`
    rows, and `False` otherwise.

    >>> dans_terrain((8, 2))
    False
    """
    ...


def tourner(direction, demande):
    """Returns the direction asked for, unless it leads straight back: the snake then keeps its own.

    >>> tourner(DROITE, GAUCHE)
    (1, 0)
    """
    ...


def avancer(serpent, direction, pomme):
    """Returns a new list: the snake after one move, even a fatal one. If its head lands on the
    apple, it keeps its tail, and so grows by one square.

    >>> avancer([(3, 2), (2, 2)], BAS, (0, 0))
    [(3, 3), (3, 2)]
    >>> avancer([(3, 2), (2, 2)], BAS, (3, 3))
    [(3, 3), (3, 2), (2, 2)]
    """
    ...


def collision(serpent):
    """The snake has just moved. Returns `True` if its head is off the board or on another of its
    squares, and `False` otherwise.

    >>> collision([(-1, 2), (0, 2)])
    True
    """
    ...


def cases_libres(serpent):
    """Returns the list of the board’s squares that the snake does not cover, in any order.

    >>> len(cases_libres([(3, 2), (2, 2)]))
    46
    """
    ...


def choisir_direction(serpent, pomme):
    """The computer plays. Among the directions in which the next move is no collision, returns
    one of those that bring the head nearest to the apple, counting the gap in `x` plus the gap
    in `y`. If there is none, returns `None`. The snake has at least three squares.

    >>> choisir_direction([(3, 2), (2, 2), (1, 2)], (3, 0))
    (0, -1)
    """
    ...


def partie():
    """Once your functions are written, call `partie()` to play, one move at a time."""
    touches = {"z": HAUT, "q": GAUCHE, "s": BAS, "d": DROITE}
    serpent, direction, pomme = [(2, 2), (1, 2), (0, 2)], DROITE, (5, 2)
    while not collision(serpent) and len(serpent) < LARGEUR * HAUTEUR:
        if pomme in serpent:
            pomme = random.choice(cases_libres(serpent))
        afficher(serpent, pomme)
        direction = tourner(direction, touches.get(input("z, q, s, d ? "), direction))
        serpent = avancer(serpent, direction, pomme)
    print("Perdu." if collision(serpent) else "Gagné !")
