"""Morpion

Deux joueurs marquent à tour de rôle une case d’une grille de 3 × 3. Le
premier qui aligne trois symboles, en ligne, en colonne ou en diagonale, a
gagné.

Une grille est une liste de trois lignes, la première en haut.
`grille[ligne][colonne]` vaut `"X"`, `"O"`, ou `" "` (une espace) si la case
est vide. Lignes et colonnes vont de 0 à 2."""


def afficher(grille):
    """Affiche la grille, avec les numéros des lignes et des colonnes."""
    print("  0 1 2")
    for ligne in range(3):
        print(ligne, "|".join(grille[ligne]))


def grille_vide():
    """Renvoie une nouvelle grille, dont les neuf cases sont vides.

    >>> grille_vide()
    [[' ', ' ', ' '], [' ', ' ', ' '], [' ', ' ', ' ']]
    """
    ...


def cases_libres(grille):
    """Renvoie la liste des couples `(ligne, colonne)` des cases vides, dans
    l’ordre de lecture.

    >>> cases_libres([['X', 'O', ' '], ['O', 'X', 'X'], [' ', 'X', 'O']])
    [(0, 2), (2, 0)]
    """
    ...


def jouer_coup(grille, ligne, colonne, symbole):
    """Si la case existe et qu’elle est vide, y écrit le symbole et renvoie
    `True`. Sinon, renvoie `False` sans rien changer.

    >>> grille = [['X', ' ', ' '], [' ', ' ', ' '], [' ', ' ', ' ']]
    >>> jouer_coup(grille, 0, 2, 'O')
    True
    >>> jouer_coup(grille, -1, 0, 'X')
    False
    >>> grille
    [['X', ' ', 'O'], [' ', ' ', ' '], [' ', ' ', ' ']]
    """
    ...


def gagnant(grille):
    """Renvoie le symbole qui est aligné trois fois, ou `None` s’il n’y en a
    pas.

    >>> gagnant([['X', 'X', 'O'], [' ', 'O', ' '], ['O', ' ', 'X']])
    'O'
    >>> gagnant([['X', 'X', 'O'], [' ', ' ', ' '], ['O', ' ', ' ']]) is None
    True
    """
    ...


def match_nul(grille):
    """Renvoie `True` si la grille est pleine sans que personne ait gagné, et
    `False` sinon.

    >>> match_nul([['X', 'O', 'X'], ['X', 'O', 'O'], ['O', 'X', 'X']])
    True
    """
    ...


def coup_gagnant(grille, symbole):
    """Renvoie une case `(ligne, colonne)` où ce symbole gagnerait aussitôt,
    ou `None` s’il n’y en a pas. La partie n’est pas finie. La grille doit
    rester telle qu’elle était.

    >>> coup_gagnant([['X', 'X', ' '], ['O', 'O', ' '], [' ', ' ', ' ']], 'O')
    (1, 2)
    """
    ...


def choisir_case(grille, symbole):
    """Renvoie la case `(ligne, colonne)` où joue l’ordinateur, qui a ce
    symbole. Il gagne s’il le peut. Sinon, il prend une case où l’adversaire
    gagnerait. À défaut, il prend la case vide de votre choix. La partie n’est
    pas finie. La grille doit rester telle qu’elle était.

    >>> choisir_case([['X', 'X', ' '], [' ', 'O', ' '], [' ', ' ', ' ']], 'O')
    (0, 2)
    """
    ...


def partie():
    """Une fois vos fonctions écrites, appelez `partie()` pour affronter
    l’ordinateur."""
    grille = grille_vide()
    symbole = "X"
    while gagnant(grille) is None and not match_nul(grille):
        if symbole == "X":
            afficher(grille)
            ligne, colonne = int(input("Ligne ? ")), int(input("Colonne ? "))
        else:
            ligne, colonne = choisir_case(grille, symbole)
        if jouer_coup(grille, ligne, colonne, symbole):
            symbole = "O" if symbole == "X" else "X"
    afficher(grille)
    print("Match nul." if match_nul(grille) else gagnant(grille) + " gagne !")
