"""Tower of Hanoi

Discs of different sizes are stacked on peg A. They must be brought to peg C,
one at a time, and never be put on a smaller disc.

`tours` is a dictionary, with the keys `"A"`, `"B"` and `"C"`. Each peg is a
stack: the list of its discs, from the bottom up. The smallest disc is 1. A
move is a pair `(depart, arrivee)`, such as `("A", "C")`."""


def afficher(tours):
    """Prints the three pegs, lying to the right."""
    for nom in "ABC":
        print(nom, "|", *tours[nom])


def creer_tours(n):
    """Returns the starting position, with `n` discs.

    >>> creer_tours(3)
    {'A': [3, 2, 1], 'B': [], 'C': []}
    """
    ...


def coup_valide(tours, depart, arrivee):
    """Returns `True` if a disc may go from the peg `depart` to the peg
    `arrivee`, and `False` otherwise, or if they are the same peg. It moves
    nothing.

    >>> coup_valide({'A': [3, 2], 'B': [], 'C': [1]}, 'A', 'B')
    True
    >>> coup_valide({'A': [3, 2], 'B': [], 'C': [1]}, 'A', 'C')
    False
    """
    ...


def deplacer(tours, depart, arrivee):
    """Plays the move if it is valid, by changing `tours`. Otherwise, does
    nothing.

    >>> tours = {'A': [3, 2, 1], 'B': [], 'C': []}
    >>> deplacer(tours, 'A', 'C')
    >>> tours
    {'A': [3, 2], 'B': [], 'C': [1]}
    """
    ...


def est_gagne(tours):
    """Returns `True` if every disc is on peg C, and `False` otherwise.

    >>> est_gagne({'A': [], 'B': [], 'C': [2, 1]})
    True
    """
    ...


def hanoi(n, depart, inter, arrivee):
    """Returns the shortest list of moves that brings a stack of `n` discs
    from `depart` to `arrivee`, with the help of the peg `inter`. `n` may be
    zero. Hint: for the largest disc to move, where must the `n - 1` others
    have been put?

    >>> hanoi(2, 'A', 'B', 'C')
    [('A', 'B'), ('A', 'C'), ('B', 'C')]
    """
    ...


def nombre_coups(n):
    """Returns how many moves `n` discs take, for `n` from 0 to 64. Their list
    would be far too long to build.

    >>> nombre_coups(3)
    7
    """
    ...


def rassembler(tours, n, arrivee):
    """The game has already begun. Returns the shortest list of moves that
    gathers the discs from 1 to `n` on the peg `arrivee`, without changing
    `tours`. Hint: is disc `n` there already? If not, where must the others be
    gathered first?

    >>> rassembler({'A': [2], 'B': [1], 'C': [3]}, 3, 'C')
    [('A', 'C'), ('B', 'C')]
    """
    ...


def demonstration(n):
    """Once `hanoi` is written, call `demonstration(3)` to see its moves one
    by one."""
    tours = creer_tours(n)
    for depart, arrivee in hanoi(n, "A", "B", "C"):
        print(depart, "->", arrivee)
        deplacer(tours, depart, arrivee)
        afficher(tours)
    print("Gagné !" if est_gagne(tours) else "Perdu.")
