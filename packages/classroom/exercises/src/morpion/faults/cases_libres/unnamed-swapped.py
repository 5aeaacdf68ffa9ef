def cases_libres(grille):
    libres = []
    for ligne in range(3):
        for colonne in range(3):
            if grille[ligne][colonne] == " ":
                libres.append((colonne, ligne))
    return libres
