def feedback(matJ, matR, ligne):
    secret, essai = matJ[-1], matJ[ligne]
    noirs, blancs = bien_places(secret, essai), mal_places(secret, essai)
    marques = [0] * noirs + [1 for s, e in zip(secret, essai) if s != e and e in secret]
    matR[ligne][: len(marques)] = marques
    return noirs == len(secret)
