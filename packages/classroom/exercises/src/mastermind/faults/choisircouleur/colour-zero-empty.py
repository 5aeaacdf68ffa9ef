def choisircouleur(matJ, ligne, couleur):
    pions = matJ[ligne]
    for i in range(len(pions)):
        if pions[i] <= 0:
            pions[i] = couleur
            break
    return -1 not in pions
