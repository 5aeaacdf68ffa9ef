def valeur_carte(carte):
    rang, figures = carte[0], {"A": 1, "V": 11, "D": 12, "R": 13}
    return figures.get(rang, rang)
