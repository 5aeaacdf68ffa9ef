def randomstreet(y_sol):
    for numero in range(3):
        r, v, b = randint(0, 255), randint(0, 255), randint(0, 255)
        immeuble(170 * numero - 255, y_sol, randint(0, 4), r, v, b)
    sol(y_sol)
