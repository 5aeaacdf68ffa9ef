def rdc(x, y_sol, r=220, v=220, b=220):
    rectangle(x, y_sol, 140, 60, r, v, b)
    entree = 1
    for place in range(3):
        if place == entree:
            porte(x + 42 * (place - 1), y_sol)
        else:
            fenetre(x + 42 * (place - 1), y_sol)
