# Right in another style: pegs struck off one by one, rows replaced whole, 0 and 1 for booleans.
VIDE = -1


def matrice(hauteur, largeur):
    m = []
    while len(m) < hauteur:
        m.append([VIDE for trou in range(largeur)])
    return m


def creer_matrices(n, p):
    return [matrice(n + 1, p), matrice(n, p)]


def choisircouleur(m, l, couleur):
    for i, pion in enumerate(m[l]):
        if pion == VIDE:
            m[l][i] = couleur
            break
    return 0 if m[l][-1] == VIDE else 1


def bien_places(a, b):
    return sum(x == y for x, y in zip(a, b))


def mal_places(a, b):
    reste = [x for x, y in zip(a, b) if x != y]
    avant = len(reste)
    for x, y in zip(a, b):
        if x != y and y in reste:
            reste.remove(y)
    return avant - len(reste)


def feedback(jeu, reponses, l):
    secret = jeu[len(reponses)]
    noirs, blancs = bien_places(secret, jeu[l]), mal_places(secret, jeu[l])
    reponses[l] = [0] * noirs + [1] * blancs + [VIDE] * (len(secret) - noirs - blancs)
    return noirs == len(secret)
