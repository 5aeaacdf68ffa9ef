def toit1(x, y_sol, niveau):
    y = y_sol + 60 * niveau
    turtle.fillcolor("red")
    turtle.begin_fill()
    trait(x - 80, y, x + 80, y)
    trait(x + 80, y, x, y + 40)
    trait(x, y + 40, x - 80, y)
    turtle.end_fill()
