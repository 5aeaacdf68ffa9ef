# The statement's conventions, counting along each line.


def genere_grille():
    return [[0] * 7 for _ in range(6)]


def affiche_grille(grille):
    print("1 2 3 4 5 6 7")
    for ligne in range(6):
        print(" ".join("xRJ"[grille[ligne][colonne]] for colonne in range(7)))


def est_jouable(grille, colonne):
    for ligne in range(5, -1, -1):
        if grille[ligne][colonne] == 0:
            return ligne
    return -1


def place_pion(grille, joueur, colonne):
    ligne = est_jouable(grille, colonne)
    if ligne >= 0:
        grille[ligne][colonne] = joueur
    return grille, ligne


def quatre_de_suite(cases, joueur):
    suite = 0
    for case in cases:
        suite = suite + 1 if case == joueur else 0
        if suite == 4:
            return True
    return False


def alignement_ligne(grille, ligne, joueur):
    return quatre_de_suite([grille[ligne][c] for c in range(7)], joueur)


def alignement_colonne(grille, colonne, joueur):
    return quatre_de_suite([grille[l][colonne] for l in range(6)], joueur)


def alignement_descendant(grille, ligne, colonne, joueur):
    while ligne > 0 and colonne > 0:
        ligne, colonne = ligne - 1, colonne - 1
    cases = []
    while ligne < 6 and colonne < 7:
        cases.append(grille[ligne][colonne])
        ligne, colonne = ligne + 1, colonne + 1
    return quatre_de_suite(cases, joueur)


def alignement_ascendant(grille, ligne, colonne, joueur):
    while ligne < 5 and colonne > 0:
        ligne, colonne = ligne + 1, colonne - 1
    cases = []
    while ligne >= 0 and colonne < 7:
        cases.append(grille[ligne][colonne])
        ligne, colonne = ligne - 1, colonne + 1
    return quatre_de_suite(cases, joueur)
