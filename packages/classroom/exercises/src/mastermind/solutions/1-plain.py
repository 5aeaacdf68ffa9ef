def creer_matrices(nblignes, nbcolonnes):
    matJ = [[-1] * nbcolonnes for _ in range(nblignes + 1)]
    matR = [[-1] * nbcolonnes for _ in range(nblignes)]
    return matJ, matR


def choisircouleur(matJ, ligne, numerocouleur):
    pions = matJ[ligne]
    if -1 in pions:
        pions[pions.index(-1)] = numerocouleur
    return -1 not in pions


def bien_places(secret, essai):
    total = 0
    for i in range(len(secret)):
        if secret[i] == essai[i]:
            total += 1
    return total


def mal_places(secret, essai):
    communs = 0
    for couleur in set(essai):
        communs += min(secret.count(couleur), essai.count(couleur))
    return communs - bien_places(secret, essai)


def feedback(matJ, matR, ligne):
    secret, essai = matJ[-1], matJ[ligne]
    marques = [0] * bien_places(secret, essai) + [1] * mal_places(secret, essai)
    for i in range(len(marques)):
        matR[ligne][i] = marques[i]
    return essai == secret
