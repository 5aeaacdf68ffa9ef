def tirer_cartes(jeu, n):
    return jeu[:n]
