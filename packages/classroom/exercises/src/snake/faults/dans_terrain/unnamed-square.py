def dans_terrain(case):
    x, y = case
    return x >= 0 and x < LARGEUR and y >= 0 and y < LARGEUR
