def marque_point(x, gauche, droite):
    return gauche + (x < 0), droite + (x > 600)
