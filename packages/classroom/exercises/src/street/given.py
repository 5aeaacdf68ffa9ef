import turtle


def trait(x1, y1, x2, y2):
    """Relie (x1, y1) à (x2, y2). La tortue revient à sa place, crayon levé."""
    depart = turtle.position()
    turtle.penup()
    turtle.goto(x1, y1)
    turtle.pendown()
    turtle.goto(x2, y2)
    turtle.penup()
    turtle.goto(depart)


def rectangle(x, y, w, h, r, v, b):
    """Rectangle plein de w sur h, dont (x, y) est le milieu de la base."""
    depart = turtle.position()
    turtle.colormode(255)
    turtle.fillcolor(r, v, b)
    turtle.penup()
    turtle.goto(x - w / 2, y)
    turtle.pendown()
    turtle.begin_fill()
    for dx, dy in ((w / 2, 0), (w / 2, h), (-w / 2, h), (-w / 2, 0)):
        turtle.goto(x + dx, y + dy)
    turtle.end_fill()
    turtle.penup()
    turtle.goto(depart)
