def comparer_cartes(c1, c2):
    print(max(c1, c2, key=lambda carte: ORDRE.index(carte[0])))
