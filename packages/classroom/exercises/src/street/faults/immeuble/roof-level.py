def immeuble(x, y_sol, nbre_etages, r, v, b):
    facade(x, y_sol, nbre_etages, r, v, b)
    toit(x, y_sol, nbre_etages + 2)
