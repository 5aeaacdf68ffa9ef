def lc_vers_xy(l, c, ox, oy, cote, n):
    return ox + c * cote, oy + l * cote
