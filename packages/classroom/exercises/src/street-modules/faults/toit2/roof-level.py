def toit2(x, y_sol, niveau):
    y = y_sol + 50 * niveau + 5
    turtle.pensize(10)
    trait(x - 70, y, x + 70, y)
    turtle.pensize(1)
