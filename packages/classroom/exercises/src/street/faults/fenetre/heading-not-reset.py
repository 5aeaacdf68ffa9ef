def fenetre(x, y):
    turtle.penup()
    turtle.goto(x - 15, y + 20)
    turtle.pendown()
    turtle.forward(30)
    for cote in range(3):
        turtle.left(90)
        turtle.forward(30)
