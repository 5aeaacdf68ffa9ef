def porte(x, y_sol):
    rectangle(x + 15, y_sol, 30, 50, 122, 78, 45)
