def etage(x, y_sol, couleur, niveau):
    facade(x, y_sol, couleur, niveau)
    for ecart in (-42, 42):
        ouverture = choice((fenetre, fenetre_balcon))
        ouverture(x + ecart, y_sol + 60 * niveau)
