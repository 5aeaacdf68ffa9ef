def coup_gagnant(grille, symbole):
    for ligne, colonne in cases_libres(grille):
        grille[ligne][colonne] = symbole
        resultat = gagnant(grille)
        if resultat == symbole:
            return (ligne, colonne)
        grille[ligne][colonne] = " "
    return None
