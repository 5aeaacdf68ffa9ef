# Letters in the cells for players 1 and 2, discs told apart by colour alone, scanning the whole
# grid.
PIONS = {1: "X", 2: "O"}
DESSINS = {" ": " ", "X": "\033[31m●\033[0m", "O": "\033[33m●\033[0m"}


def genere_grille():
    return [list(" " * 7) for _ in range(6)]


def affiche_grille(grille):
    print(" 1 2 3 4 5 6 7")
    for rang in grille:
        print("│" + "│".join(DESSINS[case] for case in rang) + "│")
    print("└" + "─┴" * 6 + "─┘")


def est_jouable(grille, colonne):
    return [rang[colonne] for rang in grille].count(" ") - 1


def place_pion(grille, joueur, colonne):
    ligne = est_jouable(grille, colonne - 1)
    if ligne != -1:
        grille[ligne][colonne - 1] = PIONS[joueur]
    return [grille, ligne]


def cherche(grille, lignes, colonnes, dl, dc, joueur):
    for l in lignes:
        for c in colonnes:
            if all(grille[l + k * dl][c + k * dc] == PIONS[joueur] for k in range(4)):
                return joueur
    return -1


def alignement_ligne(grille, ligne, joueur):
    return cherche(grille, range(6), range(4), 0, 1, joueur)


def alignement_colonne(grille, colonne, joueur):
    return cherche(grille, range(3), range(7), 1, 0, joueur)


def alignement_descendant(grille, ligne, colonne, joueur):
    return cherche(grille, range(3), range(4), 1, 1, joueur)


def alignement_ascendant(grille, ligne, colonne, joueur):
    return cherche(grille, range(3, 6), range(4), -1, 1, joueur)
