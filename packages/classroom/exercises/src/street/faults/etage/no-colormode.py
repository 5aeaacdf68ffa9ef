def etage(x, y_sol, niveau, r, v, b):
    turtle.colormode(1)
    turtle.fillcolor(r, v, b)
    y = y_sol + 60 * niveau
    rectangle(x, y, 140, 60, r, v, b)
    for place in range(3):
        fenetre(x + 42 * (place - 1), y)
