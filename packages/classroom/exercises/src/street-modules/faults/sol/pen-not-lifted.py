def sol(y_sol):
    turtle.pensize(3)
    turtle.goto(-360, y_sol)
    turtle.forward(720)
    turtle.pensize(1)
