def gagnant(a, b):
    for carte in a:
        score1 = valeur_carte(carte)
    for carte in b:
        score2 = valeur_carte(carte)
    return (score1 > score2) + 2 * (score2 > score1)
