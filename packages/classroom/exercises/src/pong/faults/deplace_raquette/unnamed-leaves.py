def deplace_raquette(y, sens):
    return max(40, y + 10 * sens)
