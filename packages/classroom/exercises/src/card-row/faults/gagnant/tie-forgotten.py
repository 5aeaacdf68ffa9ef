def gagnant(a, b):
    return 1 if sum(map(valeur_carte, a)) > sum(map(valeur_carte, b)) else 2
