def xy_vers_lc(x, y, origine_grille_x, origine_grille_y, dimension_case, nombre_lignes_grille):
    depuis_le_bas = (y - origine_grille_y) // dimension_case
    depuis_la_gauche = (x - origine_grille_x) // dimension_case
    return nombre_lignes_grille - 1 - depuis_le_bas, depuis_la_gauche


def lc_vers_xy(
    ligne, colonne, origine_grille_x, origine_grille_y, dimension_case, nombre_lignes_grille
):
    depuis_le_bas = nombre_lignes_grille - 1 - ligne
    return (
        origine_grille_x + colonne * dimension_case,
        origine_grille_y + depuis_le_bas * dimension_case,
    )


def rotation(matrice_carrée):
    n = len(matrice_carrée)
    return [[matrice_carrée[n - 1 - j][i] for j in range(n)] for i in range(n)]


def collision(grille, piece, ligne, colonne):
    for i in range(len(piece)):
        for j in range(len(piece)):
            if piece[i][j] is not None:
                l, c = ligne + i, colonne + j
                if c < 0 or c >= len(grille[0]) or l >= len(grille):
                    return True
                if l >= 0 and grille[l][c] is not None:
                    return True
    return False


def supprime_lignes(grille):
    gardees = [ligne for ligne in grille if None in ligne]
    vides = [[None] * len(grille[0]) for _ in range(len(grille) - len(gardees))]
    return vides + gardees
