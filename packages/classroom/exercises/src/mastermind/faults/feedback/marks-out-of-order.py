def feedback(matJ, matR, ligne):
    secret, essai = matJ[-1], matJ[ligne]
    noirs, blancs = bien_places(secret, essai), mal_places(secret, essai)
    marques = [1] * blancs + [0] * noirs
    matR[ligne][: len(marques)] = marques
    return noirs == len(secret)
