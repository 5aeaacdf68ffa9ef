def toit(x, y_sol, niveau):
    toit1(x, y_sol, niveau)
