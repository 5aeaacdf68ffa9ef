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


from random import randint


def sol(y_sol):
    turtle.pensize(3)
    trait(-360, y_sol, 360, y_sol)
    turtle.pensize(1)


def porte(x, y_sol):
    rectangle(x, y_sol, 30, 50, 122, 78, 45)


def fenetre(x, y):
    rectangle(x, y + 20, 30, 30, 236, 248, 255)


def toit(x, y_sol, niveau):
    rectangle(x, y_sol + 60 * niveau, 150, 10, 55, 62, 74)


def etage(x, y_sol, niveau, r, v, b):
    y = y_sol + 60 * niveau
    rectangle(x, y, 140, 60, r, v, b)
    for place in range(3):
        fenetre(x + 42 * (place - 1), y)


def rdc(x, y_sol, r=220, v=220, b=220):
    rectangle(x, y_sol, 140, 60, r, v, b)
    entree = randint(0, 2)
    for place in range(3):
        if place == entree:
            porte(x + 42 * (place - 1), y_sol)
        else:
            fenetre(x + 42 * (place - 1), y_sol)


def facade(x, y_sol, nbre_etages, r, v, b):
    rdc(x, y_sol, r, v, b)
    for niveau in range(1, nbre_etages + 1):
        etage(x, y_sol, niveau, r, v, b)


def immeuble(x, y_sol, nbre_etages, r, v, b):
    facade(x, y_sol, nbre_etages, r, v, b)
    toit(x, y_sol, nbre_etages + 1)


def randomstreet(y_sol):
    for numero in range(4):
        r, v, b = randint(0, 255), randint(0, 255), randint(0, 255)
        immeuble(170 * numero - 255, y_sol, randint(0, 4), r, v, b)
    sol(y_sol)
