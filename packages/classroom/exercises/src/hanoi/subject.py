"""Tours de Hanoï

Des disques de tailles différentes sont empilés sur la tour A. Il faut les
amener sur la tour C, un par un, sans jamais poser un disque sur un plus
petit.

`tours` est un dictionnaire, de clés `"A"`, `"B"` et `"C"`. Chaque tour est
une pile : la liste de ses disques, de bas en haut. Le plus petit disque est
1. Un coup est un couple `(depart, arrivee)`, comme `("A", "C")`."""


def afficher(tours):
    """Affiche les trois tours, couchées vers la droite."""
    for nom in "ABC":
        print(nom, "|", *tours[nom])


def creer_tours(n):
    """Renvoie la position de départ, avec `n` disques.

    >>> creer_tours(3)
    {'A': [3, 2, 1], 'B': [], 'C': []}
    """
    ...


def coup_valide(tours, depart, arrivee):
    """Renvoie `True` si un disque peut aller de la tour `depart` à la tour
    `arrivee`, et `False` sinon, ou si c’est la même tour. Ne déplace rien.

    >>> coup_valide({'A': [3, 2], 'B': [], 'C': [1]}, 'A', 'B')
    True
    >>> coup_valide({'A': [3, 2], 'B': [], 'C': [1]}, 'A', 'C')
    False
    """
    ...


def deplacer(tours, depart, arrivee):
    """Joue le coup s’il est valide, en modifiant `tours`. Sinon, ne fait
    rien.

    >>> tours = {'A': [3, 2, 1], 'B': [], 'C': []}
    >>> deplacer(tours, 'A', 'C')
    >>> tours
    {'A': [3, 2], 'B': [], 'C': [1]}
    """
    ...


def est_gagne(tours):
    """Renvoie `True` si tous les disques sont sur la tour C, et `False`
    sinon.

    >>> est_gagne({'A': [], 'B': [], 'C': [2, 1]})
    True
    """
    ...


def hanoi(n, depart, inter, arrivee):
    """Renvoie la plus courte liste de coups qui amène une pile de `n` disques
    de `depart` à `arrivee`, en s’aidant de la tour `inter`. `n` peut être
    nul. Indice : pour déplacer le plus grand disque, où faut-il avoir mis les
    `n - 1` autres ?

    >>> hanoi(2, 'A', 'B', 'C')
    [('A', 'B'), ('A', 'C'), ('B', 'C')]
    """
    ...


def nombre_coups(n):
    """Renvoie le nombre de coups qu’il faut pour `n` disques, de 0 à 64. Leur
    liste serait bien trop longue pour être construite.

    >>> nombre_coups(3)
    7
    """
    ...


def rassembler(tours, n, arrivee):
    """La partie est déjà commencée. Renvoie la plus courte liste de coups qui
    rassemble les disques 1 à `n` sur la tour `arrivee`, sans modifier
    `tours`. Indice : le disque `n` y est-il déjà ? Sinon, où faut-il d’abord
    rassembler les autres ?

    >>> rassembler({'A': [2], 'B': [1], 'C': [3]}, 3, 'C')
    [('A', 'C'), ('B', 'C')]
    """
    ...


def demonstration(n):
    """Une fois `hanoi` écrite, appelez `demonstration(3)` pour voir ses coups
    un à un."""
    tours = creer_tours(n)
    for depart, arrivee in hanoi(n, "A", "B", "C"):
        print(depart, "->", arrivee)
        deplacer(tours, depart, arrivee)
        afficher(tours)
    print("Gagné !" if est_gagne(tours) else "Perdu.")
