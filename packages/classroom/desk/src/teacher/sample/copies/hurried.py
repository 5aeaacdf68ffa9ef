def genere_grille():
    return [[0] * 7] * 6

def affiche_grille(g):
    for l in g:
        print(l)

def est_jouable(g, c):
    l = 5
    while g[l][c] != 0 and l >= 0:
        l - 1
    return l

def place_pion(g, j, c):
    l = est_jouable(g, c)
    if l >= 0:
        g[l][c] = j
    return g, l

def alignement_ligne(g, l, j):
    return g[l].count(j) >= 4

def alignement_colonne(g, c, j):
    for l in range(3):
        if g[l][c] == g[l+1][c] == g[l+2][c] == g[l+3][c] == j:
            return True
    return False

def alignement_descendant(g, l, c, j):
    pass
