# Row 0 at the bottom, columns from 1, words for players, a new grid at each move, counting round
# the disc.


def genere_grille():
    return [[None for c in range(7)] for l in range(6)]


def affiche_grille(grille):
    print("1\t2\t3\t4\t5\t6\t7")
    for rang in grille[::-1]:
        print(*[case or "-" for case in rang], sep="\t")


def est_jouable(grille, colonne):
    pile = [rang[colonne - 1] for rang in grille]
    return pile.index(None) if None in pile else -1


def place_pion(grille, joueur, colonne):
    assert joueur in ("rouge", "jaune")
    ligne = est_jouable(grille, colonne)
    if ligne == -1:
        return None
    copie = [rang[:] for rang in grille]
    copie[ligne][colonne - 1] = joueur
    return copie, ligne


def autour(grille, ligne, colonne, dl, dc, joueur):
    total = 1
    for sens in (1, -1):
        l, c = ligne + sens * dl, colonne - 1 + sens * dc
        while 0 <= l < 6 and 0 <= c < 7 and grille[l][c] == joueur:
            total += 1
            l, c = l + sens * dl, c + sens * dc
    if total >= 4:
        return joueur


def alignement_ligne(grille, ligne, joueur):
    if grille[ligne][3] == joueur:
        return autour(grille, ligne, 4, 0, 1, joueur)


def alignement_colonne(grille, colonne, joueur):
    haut = (est_jouable(grille, colonne) % 7) - 1
    return autour(grille, haut, colonne, 1, 0, joueur)


def alignement_descendant(grille, ligne, colonne, joueur):
    return autour(grille, ligne, colonne, -1, 1, joueur)


def alignement_ascendant(grille, ligne, colonne, joueur):
    return autour(grille, ligne, colonne, 1, 1, joueur)
