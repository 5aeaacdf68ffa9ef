def facade(x, y_sol, couleur, niveau):
    plein(x, 60 * niveau, 140, 60, couleur)
