def tirer_cartes(jeu, n):
    return random.choices(jeu, k=n)
