def bilan(vies, touche, princesse):
    vies -= touche
    return vies, "gagne" if princesse else "en cours" if vies else "perdu"
