def choisircouleur(matJ, ligne, couleur):
    pions = matJ[ligne]
    pions[pions.index(-1)] = couleur
    return -1 not in pions
