/** The statement's conventions, counting along each line. */
const plain = `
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
`;

/** Row 0 at the bottom, columns from 1, words for players, a new grid at each move, counting round the disc. */
const upward = `
def genere_grille():
    return [[None for c in range(7)] for l in range(6)]

def affiche_grille(grille):
    print("1\\t2\\t3\\t4\\t5\\t6\\t7")
    for rang in grille[::-1]:
        print(*[case or "-" for case in rang], sep="\\t")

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
`;

/** Letters in the cells for players 1 and 2, discs told apart by colour alone, scanning the whole grid. */
const lettered = `
PIONS = {1: "X", 2: "O"}
DESSINS = {" ": " ", "X": "\\033[31m●\\033[0m", "O": "\\033[33m●\\033[0m"}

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
`;

export const solutions = [plain, upward, lettered];
