# Gagne s'il le peut, bloque s'il le faut, et sinon reste près du centre.


def ligne_libre(grille, colonne):
    for ligne in range(5, -1, -1):
        if grille[ligne][colonne] == 0:
            return ligne
    return -1


def aligne(grille, ligne, colonne, joueur):
    for dl, dc in [(0, 1), (1, 0), (1, 1), (1, -1)]:
        pions = 1
        for sens in (1, -1):
            i, j = ligne + sens * dl, colonne + sens * dc
            while 0 <= i < 6 and 0 <= j < 7 and grille[i][j] == joueur:
                pions += 1
                i, j = i + sens * dl, j + sens * dc
        if pions >= 4:
            return True
    return False


def choisir_colonne(grille, joueur):
    libres = [c for c in (3, 2, 4, 1, 5, 0, 6) if grille[0][c] == 0]
    for qui in (joueur, 3 - joueur):
        for colonne in libres:
            if aligne(grille, ligne_libre(grille, colonne), colonne, qui):
                return colonne
    return libres[0]
