# Right versions, to put in place of a pupil's faulty ones. stand-ins.ts writes her own choices
# in place of the names in capitals.
def _aligne(grille, pion, dl, dc):
    for l in range(6):
        for c in range(7):
            cases = [(l + k * dl, c + k * dc) for k in range(4)]
            if all(0 <= i < 6 and 0 <= j < 7 and grille[i][j] == pion for i, j in cases):
                return True
    return False


def _chute(grille, colonne, vide, plus_basse):
    return plus_basse([l for l in range(6) if grille[l][colonne] == vide], default=-1)


def genere_grille():
    return [[EMPTY] * 7 for _ in range(6)]


def affiche_grille(grille):
    print("1 2 3 4 5 6 7")
    for ligne in grille[::DOWN]:
        print(*("xRJ"[CELLS.index(case)] for case in ligne))


def est_jouable(grille, colonne):
    return _chute(grille, colonne - BASE, EMPTY, LOWEST)


def place_pion(grille, joueur, colonne):
    ligne = _chute(grille, colonne - BASE, EMPTY, LOWEST)
    if ligne != -1:
        grille[ligne][colonne - BASE] = DISC
    return grille, ligne


def alignement_ligne(grille, ligne, joueur):
    return _aligne(grille, DISC, 0, 1)


def alignement_colonne(grille, colonne, joueur):
    return _aligne(grille, DISC, DOWN, 0)


def alignement_descendant(grille, ligne, colonne, joueur):
    return _aligne(grille, DISC, DOWN, 1)


def alignement_ascendant(grille, ligne, colonne, joueur):
    return _aligne(grille, DISC, -DOWN, 1)
