def choisir_case(grille, symbole):
    case = coup_gagnant(grille, symbole)
    if case is None:
        case = coup_gagnant(grille, "X")
    if case is None:
        case = cases_libres(grille)[0]
    return case
