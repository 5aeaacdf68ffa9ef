def avancer(x, y, d):
    return x + (d == "droite") - (d == "gauche"), y - (d == "haut") + (d == "bas")
