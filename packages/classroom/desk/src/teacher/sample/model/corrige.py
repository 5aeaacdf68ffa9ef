"""Relevés de température

Cette docstring est l'énoncé. Chaque fonction est une question, et ses exemples (>>>)
sont montrés aux élèves. Les assert restent cachés, et servent à corriger.
"""


def moyenne(releves: list[float]) -> float:
    """Renvoie la moyenne d'une liste non vide de relevés.

    >>> moyenne([10, 14])
    12.0
    """
    return sum(releves) / len(releves)


def jours_de_gel(releves: list[float]) -> int:
    """Renvoie le nombre de relevés strictement négatifs.

    >>> jours_de_gel([3, -1, -4])
    2
    """
    return len([releve for releve in releves if releve < 0])


assert moyenne([5]) == 5
assert moyenne([-3, 0, 9, 4]) == 2.5
assert jours_de_gel([]) == 0
assert jours_de_gel([-0.5, 0, 0.5, -7, -2]) == 3
