def xy_vers_lc(x, y, ox, oy, cote, n):
    return n - (y - oy) // cote, (x - ox) // cote
