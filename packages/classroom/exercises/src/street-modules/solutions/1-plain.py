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


from random import choice, shuffle


def plein(x, y, largeur, hauteur, couleur):
    turtle.fillcolor(couleur)
    turtle.begin_fill()
    rectangle(x, y, largeur, hauteur)
    turtle.end_fill()


def sol(y_sol):
    turtle.pensize(3)
    trait(-360, y_sol, 360, y_sol)
    turtle.pensize(1)


def fenetre(x, y):
    plein(x, y + 20, 30, 30, "azure")


def fenetre_balcon(x, y):
    plein(x, y, 30, 50, "azure")
    rectangle(x, y, 36, 22)
    for barreau in range(-12, 13, 6):
        trait(x + barreau, y, x + barreau, y + 22)


def porte(x, y, couleur):
    plein(x, y, 30, 50, couleur)


def facade(x, y_sol, couleur, niveau):
    plein(x, y_sol + 60 * niveau, 140, 60, couleur)


def toit1(x, y_sol, niveau):
    y = y_sol + 60 * niveau
    turtle.fillcolor("black")
    turtle.begin_fill()
    trait(x - 80, y, x + 80, y)
    trait(x + 80, y, x, y + 40)
    trait(x, y + 40, x - 80, y)
    turtle.end_fill()


def toit2(x, y_sol, niveau):
    y = y_sol + 60 * niveau + 5
    turtle.pensize(10)
    trait(x - 70, y, x + 70, y)
    turtle.pensize(1)


def etage(x, y_sol, couleur, niveau):
    facade(x, y_sol, couleur, niveau)
    for ecart in (-42, 0, 42):
        ouverture = choice((fenetre, fenetre_balcon))
        ouverture(x + ecart, y_sol + 60 * niveau)


def rdc(x, y_sol, c_facade, c_porte):
    facade(x, y_sol, c_facade, 0)
    places = [x - 42, x, x + 42]
    shuffle(places)
    porte(places[0], y_sol, c_porte)
    fenetre(places[1], y_sol)
    fenetre(places[2], y_sol)


def toit(x, y_sol, niveau):
    choice((toit1, toit2))(x, y_sol, niveau)


def immeuble(x, y_sol):
    couleur, etages = couleur_aleatoire(), randint(0, 4)
    rdc(x, y_sol, couleur, couleur_aleatoire())
    for niveau in range(1, etages + 1):
        etage(x, y_sol, couleur, niveau)
    toit(x, y_sol, etages + 1)
