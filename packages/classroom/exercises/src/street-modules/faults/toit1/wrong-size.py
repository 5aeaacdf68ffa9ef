def toit1(x, y_sol, niveau):
    y = y_sol + 60 * niveau
    turtle.fillcolor("black")
    turtle.begin_fill()
    trait(x - 80, y, x + 80, y)
    trait(x + 80, y, x, y + 30)
    trait(x, y + 30, x - 80, y)
    turtle.end_fill()
