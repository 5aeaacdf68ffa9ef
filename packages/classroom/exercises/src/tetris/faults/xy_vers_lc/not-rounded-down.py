def xy_vers_lc(x, y, ox, oy, cote, n):
    return n - 1 - (y - oy) / cote, (x - ox) / cote
