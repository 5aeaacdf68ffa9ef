def genere_grille():
    return [[0] * 7 for _ in range(6)]


def joue(grille, colonne, joueur):
    ligne = max(i for i in range(6) if grille[i][colonne] == 0)
    grille[ligne][colonne] = joueur


def a_gagne(grille, joueur):
    pions = {(i, j) for i in range(6) for j in range(7) if grille[i][j] == joueur}
    for di, dj in [(0, 1), (1, 0), (1, 1), (1, -1)]:
        for i, j in pions:
            if all((i + k * di, j + k * dj) in pions for k in range(4)):
                return True
    return False
