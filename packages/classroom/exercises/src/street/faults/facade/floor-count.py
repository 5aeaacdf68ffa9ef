def facade(x, y_sol, nbre_etages, r, v, b):
    rdc(x, y_sol, r, v, b)
    for niveau in range(1, nbre_etages + 2):
        etage(x, y_sol, niveau, r, v, b)
