"""Nim

Matches are laid out in heaps. On their turn, a player takes as many as they
like, at least one, from a single heap. Whoever takes the last match wins.

`tas` is the list of the numbers of matches in each heap, such as `[3, 4, 5]`.
The move `(i, nombre)` takes `nombre` matches from `tas[i]`. No function
changes the list that it is given."""


def afficher(tas):
    """Prints each heap, after its number."""
    for i in range(len(tas)):
        print(i, ":", "| " * tas[i])


def coup_valide(tas, i, nombre):
    """Returns `True` if heap number `i` exists and this many matches may be
    taken from it, and `False` otherwise. Heaps are numbered from 0.

    >>> coup_valide([3, 4, 5], 1, 4)
    True
    >>> coup_valide([3, 4, 5], -1, 2)
    False
    """
    ...


def retirer(tas, i, nombre):
    """Returns a new list: the heaps after this move, which is valid. An empty
    heap stays in it.

    >>> retirer([3, 4, 5], 1, 4)
    [3, 0, 5]
    """
    ...


def partie_finie(tas):
    """Returns `True` if no match remains, and `False` otherwise.

    >>> partie_finie([0, 2, 0])
    False
    """
    ...


def coups_possibles(tas):
    """Returns the list of all the valid moves, by increasing `i`, then by
    increasing `nombre`.

    >>> coups_possibles([2, 0, 1])
    [(0, 1), (0, 2), (2, 1)]
    """
    ...


def coup_ordinateur(allumettes):
    """In this variant there is one heap, which is not empty, and a move takes
    1, 2 or 3 matches. A player who always leaves a multiple of 4 is sure to
    win. Returns how many matches to take for that or, if it cannot be done,
    any allowed number.

    >>> coup_ordinateur(10)
    2
    """
    ...


def somme_nim(tas):
    """Returns the Nim sum: the sizes of the heaps are written in binary, and
    added column by column, with no carry. It is their "exclusive or". So 011,
    100 and 101 give 010.

    >>> somme_nim([3, 4, 5])
    2
    """
    ...


def choisir_coup(tas):
    """A player who always leaves a Nim sum of zero is sure to win. Returns a
    move `(i, nombre)` that does so or, if there is none, any valid move. At
    least one match remains.

    >>> choisir_coup([3, 4, 5])
    (0, 2)
    """
    ...


def partie(tas):
    """Once your functions are written, call `partie([3, 4, 5])` to play
    against the computer."""
    mon_tour = True
    while not partie_finie(tas):
        if mon_tour:
            afficher(tas)
            i, nombre = int(input("Tas ? ")), int(input("Combien ? "))
        else:
            i, nombre = choisir_coup(tas)
        if coup_valide(tas, i, nombre):
            tas = retirer(tas, i, nombre)
            mon_tour = not mon_tour
    print("Perdu." if mon_tour else "Gagné !")
