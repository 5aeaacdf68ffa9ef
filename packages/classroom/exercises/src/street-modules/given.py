import turtle
from random import randint

turtle.colormode(255)


def trait(x1, y1, x2, y2):
    """Relie (x1, y1) à (x2, y2), puis lève le crayon."""
    turtle.penup()
    turtle.goto(x1, y1)
    turtle.pendown()
    turtle.goto(x2, y2)
    turtle.penup()


def rectangle(x, y, w, h):
    """Contour de w sur h, dont (x, y) est le milieu de la base.

    Pour le remplir, appelez cette fonction entre begin_fill() et end_fill().
    """
    turtle.penup()
    turtle.goto(x, y)
    turtle.pendown()
    for dx, dy in ((w / 2, 0), (w / 2, h), (-w / 2, h), (-w / 2, 0), (0, 0)):
        turtle.goto(x + dx, y + dy)
    turtle.penup()


def couleur_aleatoire():
    """Un triplet (rouge, vert, bleu) tiré au hasard."""
    turtle.colormode(255)
    return randint(0, 255), randint(0, 255), randint(0, 255)


def porte2(x, y, couleur):
    """Porte arrondie, de 30 sur 55, dont (x, y) est le milieu de la base."""
    turtle.penup()
    turtle.goto(x + 15, y)
    turtle.setheading(90)
    turtle.pendown()
    turtle.fillcolor(couleur)
    turtle.begin_fill()
    turtle.forward(40)
    turtle.circle(15, 180)
    turtle.goto(x - 15, y)
    turtle.goto(x + 15, y)
    turtle.end_fill()
    turtle.penup()
    turtle.setheading(0)
