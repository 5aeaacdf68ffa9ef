def comparer_cartes(c1, c2):
    return c1 if ORDRE.index(c1[0]) > ORDRE.index(c2[0]) else c2
