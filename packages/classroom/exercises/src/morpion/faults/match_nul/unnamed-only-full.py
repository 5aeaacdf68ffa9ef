def match_nul(grille):
    return len(cases_libres(grille)) == 0
