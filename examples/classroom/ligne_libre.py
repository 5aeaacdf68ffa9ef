"""Puissance 4 : où tombe le pion ?

Une grille est une liste de lignes, la première en haut. Une case vaut 0 si elle est vide,
sinon 1 ou 2, le numéro du joueur."""

import random

from nsi import Match, connect4


def ligne_libre(grille, colonne):
    """Renvoie la ligne où s'arrête un pion lâché dans la colonne, ou -1 si elle est pleine.

    >>> ligne_libre([[0, 0], [0, 0], [0, 1]], 1)
    1
    """
    for ligne in reversed(range(len(grille))):
        if grille[ligne][colonne] == 0:
            return ligne
    return -1


def test_ligne_libre():  # Le moteur joue des parties, et connaît la réponse.
    for _ in range(10):
        partie = Match(connect4, {})
        while partie.outcome is None:
            partie.play(random.choice(partie.legal_actions))
            grille, colonne = partie.state["board"], random.randrange(7)
            attendu = connect4.landing_row(grille, colonne)
            assert ligne_libre(grille, colonne) == attendu
