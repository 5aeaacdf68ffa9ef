def etage(x, y_sol, niveau, r, v, b):
    for ecart in (-42, 0, 42):
        fenetre(x + ecart, y_sol + 60 * niveau)
    rectangle(x, y_sol + 60 * niveau, 140, 60, r, v, b)
