def cases_libres(serpent):
    libres = []
    for x in range(LARGEUR):
        for y in range(HAUTEUR):
            if (x, y) != serpent[0]:
                libres.append((x, y))
    return libres
