def genere_grille():
    grille = []
    for i in range(6):
        grille.append([0, 0, 0, 0, 0, 0, 0])
    return grille


def affiche_grille(grille):
    print(" 1 2 3 4 5 6 7")
    for ligne in grille:
        texte = "|"
        for case in ligne:
            texte = texte + [" ", "X", "O"][case] + "|"
        print(texte)


def est_jouable(grille, colonne):
    # on part du bas de la colonne
    for ligne in range(5, 0, -1):
        if grille[ligne][colonne] == 0:
            return ligne
    return -1


def place_pion(grille, joueur, colonne):
    ligne = est_jouable(grille, colonne)
    if ligne != -1:
        grille[ligne][colonne] = joueur
    return grille, ligne


def quatre(cases, joueur):
    compteur = 0
    for case in cases:
        if case == joueur:
            compteur = compteur + 1
        else:
            compteur = 0
        if compteur == 4:
            return True
    return False


def alignement_ligne(grille, ligne, joueur):
    return quatre(grille[ligne], joueur)


def alignement_colonne(grille, colonne, joueur):
    return quatre([ligne[colonne] for ligne in grille], joueur)


def alignement_descendant(grille, ligne, colonne, joueur):
    ecart = colonne - ligne
    return quatre([grille[i][i + ecart] for i in range(6) if 0 <= i + ecart < 7], joueur)


def alignement_ascendant(grille, ligne, colonne, joueur):
    somme = colonne + ligne
    return quatre([grille[i][somme - i] for i in range(6) if somme - i < 7], joueur)
