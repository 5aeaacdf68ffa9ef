def sol(y_sol):
    turtle.pensize(3)
    turtle.pendown()
    turtle.goto(-360, y_sol)
    trait(-360, y_sol, 360, y_sol)
    turtle.pensize(1)
