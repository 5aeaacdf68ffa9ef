def rdc(x, y_sol, c_facade, c_porte):
    places = [x - 42, x, x + 42]
    shuffle(places)
    porte(places[0], y_sol, c_porte)
    fenetre(places[1], y_sol)
    fenetre(places[2], y_sol)
    facade(x, y_sol, c_facade, 0)
