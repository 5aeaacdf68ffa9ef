def xy_vers_lc(x, y, ox, oy, cote, n):
    return (x - ox) // cote, n - 1 - (y - oy) // cote
