def touche_raquette(x, y, x_raquette, y_raquette):
    return abs(x - x_raquette) <= 10 and abs(y - y_raquette) <= 40
