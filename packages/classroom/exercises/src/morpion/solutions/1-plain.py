def grille_vide():
    return [[" ", " ", " "], [" ", " ", " "], [" ", " ", " "]]


def cases_libres(grille):
    libres = []
    for ligne in range(3):
        for colonne in range(3):
            if grille[ligne][colonne] == " ":
                libres.append((ligne, colonne))
    return libres


def jouer_coup(grille, ligne, colonne, symbole):
    if ligne < 0 or ligne > 2 or colonne < 0 or colonne > 2:
        return False
    if grille[ligne][colonne] != " ":
        return False
    grille[ligne][colonne] = symbole
    return True


def gagnant(grille):
    for i in range(3):
        if grille[i][0] == grille[i][1] == grille[i][2] != " ":
            return grille[i][0]
        if grille[0][i] == grille[1][i] == grille[2][i] != " ":
            return grille[0][i]
    if grille[0][0] == grille[1][1] == grille[2][2] != " ":
        return grille[1][1]
    if grille[0][2] == grille[1][1] == grille[2][0] != " ":
        return grille[1][1]
    return None


def match_nul(grille):
    return len(cases_libres(grille)) == 0 and gagnant(grille) is None


def coup_gagnant(grille, symbole):
    for ligne, colonne in cases_libres(grille):
        grille[ligne][colonne] = symbole
        resultat = gagnant(grille)
        grille[ligne][colonne] = " "
        if resultat == symbole:
            return (ligne, colonne)
    return None


def choisir_case(grille, symbole):
    case = coup_gagnant(grille, symbole)
    if case is None:
        case = coup_gagnant(grille, "X" if symbole == "O" else "O")
    if case is None:
        case = cases_libres(grille)[0]
    return case
