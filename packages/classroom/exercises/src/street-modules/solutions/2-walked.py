# Steps and turns, colours as texts, a solid balcony, two doors, and a roof on top of its level.
import random
from turtle import *


def aller(x, y):
    up()
    goto(x, y)
    setheading(0)
    down()


def pave(x, y, largeur, hauteur, *teinte):
    aller(x - largeur / 2, y)
    fillcolor(*teinte)
    begin_fill()
    for cote in (largeur, hauteur) * 2:
        forward(cote)
        left(90)
    end_fill()


def sol(y_sol):
    pave(0, y_sol - 3, 800, 3, "black")


def fenetre(x, y):
    pave(x, y, 30, 30, 0.8, 0.9, 1)
    aller(x, y)
    sety(y + 30)


def fenetre_balcon(x, y):
    pave(x, y, 30, 50, 0.8, 0.9, 1)
    pave(x, y, 40, 25, "gray")


def porte(x, y, couleur):
    if random.random() < 0.5:
        return pave(x, y, 30, 50, couleur)
    pave(x, y, 30, 40, couleur)
    aller(x + 15, y + 40)
    left(90)
    begin_fill()
    circle(15, 180)
    end_fill()


def facade(x, y_sol, couleur, niveau):
    width(2)
    pave(x, y_sol + niveau * 60, 140, 60, couleur)
    width(1)


def toit1(x, y_sol, niveau):
    aller(x - 80, y_sol + (niveau + 1) * 60)
    fillcolor("#000")
    begin_fill()
    for longueur, angle in ((160, 153), (89, 54), (89, 153)):
        forward(longueur)
        left(angle)
    end_fill()


def toit2(x, y_sol, niveau):
    pave(x, y_sol + (niveau + 1) * 60, 160, 10, "brown")


def etage(x, y_sol, couleur, niveau):
    facade(x, y_sol, couleur, niveau)
    for rang in range(3):
        if random.randint(0, 1):
            fenetre(x + 45 * (rang - 1), y_sol + niveau * 60 + 15)
        else:
            fenetre_balcon(x + 45 * (rang - 1), y_sol + niveau * 60 + 5)


def rdc(x, y_sol, c_facade, c_porte):
    facade(x, y_sol, c_facade, 0)
    entree = random.randrange(3)
    for rang in range(3):
        if rang == entree:
            porte(x + 45 * (rang - 1), y_sol, c_porte)
        else:
            fenetre(x + 45 * (rang - 1), y_sol + 15)


def toit(x, y_sol, niveau):
    if random.randint(1, 2) == 1:
        toit1(x, y_sol, niveau)
    else:
        toit2(x, y_sol, niveau)


def immeuble(x, y_sol):
    mur, bois = (f"#{random.getrandbits(24):06x}" for _ in range(2))
    dernier = random.randrange(5)
    for niveau in range(dernier, 0, -1):
        etage(x, y_sol, mur, niveau)
    rdc(x, y_sol, mur, bois)
    toit(x, y_sol, dernier)
