def comparer_cartes(c1, c2):
    return None if c1[0] == c2[0] else max(c1, c2)
