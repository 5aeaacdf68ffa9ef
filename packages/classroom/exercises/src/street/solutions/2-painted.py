# No outlines, a Turtle object, and every free choice the opposite of the statement's.
import random
from turtle import Turtle

pinceau = Turtle()
pinceau.penup()


def aplat(gauche, bas, largeur, hauteur, couleur):
    pinceau.goto(gauche, bas)
    pinceau.color(couleur)
    pinceau.begin_fill()
    for cote in [largeur, hauteur, largeur, hauteur]:
        pinceau.fd(cote)
        pinceau.lt(90)
    pinceau.end_fill()


def sol(y_sol):
    aplat(-300, y_sol - 1.5, 600, 3, "black")


def porte(x, y_sol):
    aplat(x - 15, y_sol, 30, 50, "saddle brown")


def fenetre(x, y):
    aplat(x - 15, y + 12, 30, 30, "white")


def toit(x, y_sol, niveau):
    pinceau.goto(x - 70, y_sol + 60 * niveau + 60)
    pinceau.pen(pendown=True, pensize=10, pencolor="black")
    pinceau.setx(x + 70)
    pinceau.pen(pendown=False, pensize=1)


def etage(x, y_sol, niveau, r, v, b):
    aplat(x - 70, y_sol + 60 * niveau, 140, 60, (r / 255, v / 255, b / 255))
    for ecart in (45, 0, -45):
        fenetre(x + ecart, y_sol + 60 * niveau)


def rdc(x, y_sol):
    aplat(x - 70, y_sol, 140, 60, "gray70")
    for dessin, ecart in zip([porte, fenetre, fenetre], random.sample([-45, 0, 45], 3)):
        dessin(x + ecart, y_sol)


def facade(x, y_sol, nbre_etages, r, v, b):
    for niveau in range(nbre_etages - 1, 0, -1):
        etage(x, y_sol, niveau, r, v, b)
    rdc(x, y_sol)


def immeuble(x, y_sol, nbre_etages, r, v, b):
    toit(x, y_sol, nbre_etages - 1)
    facade(x, y_sol, nbre_etages, r, v, b)


def randomstreet(y_sol):
    sol(y_sol)
    for x in range(-225, 300, 150):
        immeuble(x, y_sol, random.randint(1, 5), *random.choices(range(256), k=3))
