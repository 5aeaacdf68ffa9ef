def coups_possibles(tas):
    coups = []
    for i in range(len(tas)):
        for nombre in range(1, tas[i]):
            coups.append((i, nombre))
    return coups
