def deplace_raquette(y, sens):
    return max(40, min(y - 10 * sens, 360))
