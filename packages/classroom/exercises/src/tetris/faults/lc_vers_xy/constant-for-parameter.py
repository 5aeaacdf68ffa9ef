COTE = 25


def lc_vers_xy(l, c, ox, oy, cote, n):
    return ox + c * COTE, oy + (n - 1 - l) * COTE
