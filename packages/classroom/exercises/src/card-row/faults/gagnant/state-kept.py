scores = [0, 0]


def gagnant(a, b):
    scores[0] += sum(map(valeur_carte, a))
    scores[1] += sum(map(valeur_carte, b))
    return (scores[0] > scores[1]) + 2 * (scores[1] > scores[0])
