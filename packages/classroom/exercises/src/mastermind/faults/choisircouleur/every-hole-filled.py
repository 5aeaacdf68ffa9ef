def choisircouleur(matJ, ligne, couleur):
    pions = matJ[ligne]
    pions[:] = [couleur if p == -1 else p for p in pions]
    return -1 not in pions
