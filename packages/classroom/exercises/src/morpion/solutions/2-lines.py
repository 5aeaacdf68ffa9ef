from random import choice

LIGNES = [[(i, j) for j in range(3)] for i in range(3)]
LIGNES += [[(i, j) for i in range(3)] for j in range(3)]
LIGNES += [[(k, k) for k in range(3)], [(k, 2 - k) for k in range(3)]]


def lire(g, alignement):
    return "".join(g[i][j] for i, j in alignement)


def grille_vide():
    return [list("   ") for _ in range(3)]


def cases_libres(g):
    return [[k // 3, k % 3] for k in range(9) if g[k // 3][k % 3] == " "]


def jouer_coup(g, i, j, pion):
    permis = [i, j] in cases_libres(g)
    if permis:
        g[i][j] = pion
    return permis


def gagnant(g):
    for alignement in LIGNES:
        if lire(g, alignement) in ("XXX", "OOO"):
            return lire(g, alignement)[0]


def match_nul(g):
    return not gagnant(g) and not cases_libres(g)


def coup_gagnant(g, pion):
    for alignement in reversed(LIGNES):
        texte = lire(g, alignement)
        if texte.count(pion) == 2 and " " in texte:
            return list(alignement[texte.index(" ")])


def choisir_case(g, pion):
    autre = {"X": "O", "O": "X"}[pion]
    return coup_gagnant(g, pion) or coup_gagnant(g, autre) or choice(cases_libres(g))


plateau = grille_vide()
while not gagnant(plateau) and not match_nul(plateau):
    jouer_coup(plateau, int(input("ligne : ")), int(input("colonne : ")), "X")
    print(plateau)
