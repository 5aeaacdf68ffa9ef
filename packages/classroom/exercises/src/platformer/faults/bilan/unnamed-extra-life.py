def bilan(vies, touche, princesse):
    vies -= touche
    return vies, "perdu" if vies < 0 else "gagne" if princesse else "en cours"
