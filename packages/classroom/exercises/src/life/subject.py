"""Jeu de la vie

Chaque case d’une grille est une cellule, vivante (1) ou morte (0), qui a huit voisines. À chaque
génération, toutes changent en même temps : une cellule morte naît si elle a exactement trois
voisines vivantes, et une cellule vivante ne survit que si elle en a deux ou trois.

`grille[i][j]` est la cellule de la ligne `i` et de la colonne `j`. La grille n’est pas toujours
carrée, et il n’y a rien au-delà de ses bords. Aucune fonction ne modifie la grille qu’elle reçoit."""

PLANEUR = [
    [0, 1, 0, 0, 0, 0],
    [0, 0, 1, 0, 0, 0],
    [1, 1, 1, 0, 0, 0],
    [0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0],
]


def afficher(grille):
    """Affiche la grille, avec un # par cellule vivante."""
    for ligne in grille:
        print(" ".join("#" if cellule == 1 else "." for cellule in ligne))


def creer_grille(lignes, colonnes):
    """Renvoie une grille de cellules mortes. Changer une case ne doit en changer aucune autre.

    >>> creer_grille(2, 3)
    [[0, 0, 0], [0, 0, 0]]
    """
    ...


def population(grille):
    """Renvoie le nombre de cellules vivantes.

    >>> population(PLANEUR)
    5
    """
    ...


def nombre_voisins(grille, i, j):
    """Renvoie le nombre de voisines vivantes de `grille[i][j]`, qui ne se compte pas elle-même.

    >>> nombre_voisins(PLANEUR, 1, 2)
    3
    >>> nombre_voisins(PLANEUR, 0, 0)
    1
    """
    ...


def etat_suivant(cellule, voisins):
    """Renvoie ce que devient, 0 ou 1, une cellule qui a ce nombre de voisines vivantes.

    >>> etat_suivant(0, 3)
    1
    """
    ...


def generation_suivante(grille):
    """Renvoie une nouvelle grille : la génération suivante.

    >>> generation_suivante([[0, 0, 0], [1, 1, 1], [0, 0, 0]])
    [[0, 1, 0], [0, 1, 0], [0, 1, 0]]
    """
    ...


def evoluer(grille, n):
    """Renvoie la grille obtenue après `n` générations. `n` peut valoir 0.

    >>> evoluer([[1, 1, 1]], 2)
    [[0, 0, 0]]
    """
    ...


def periode(grille):
    """Toute grille finit par répéter un même cycle de générations, qui ne repasse pas forcément
    par celle du départ. Renvoie la longueur de ce cycle : 1 si la grille finit par ne plus changer.

    >>> periode([[0, 0, 0], [1, 1, 1], [0, 0, 0]])
    2
    >>> periode(PLANEUR)
    1
    """
    ...


def simulation(grille):
    """Une fois vos fonctions écrites, appelez `simulation(PLANEUR)` pour le voir voler."""
    afficher(grille)
    while input("Entrée pour continuer, q pour quitter : ") != "q":
        grille = generation_suivante(grille)
        afficher(grille)
