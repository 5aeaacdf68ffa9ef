# A turtle of her own that fills with its pen up: no outline, and colours as triples only.
from random import randint, sample
from turtle import Screen, Turtle

Screen().colormode(255)
pinceau = Turtle()
pinceau.penup()


def tache(rvb, *coins):
    rouge, vert, bleu = rvb
    pinceau.goto(coins[0])
    pinceau.fillcolor(rouge, vert, bleu)
    pinceau.begin_fill()
    for coin in coins:
        pinceau.goto(coin)
    pinceau.end_fill()


def aplat(rvb, gauche, bas, droite, haut):
    tache(rvb, (gauche, bas), (gauche, haut), (droite, haut), (droite, bas))


def sol(y_sol):
    aplat((90, 90, 90), -300, y_sol - 1.5, 300, y_sol + 1.5)


def fenetre(x, y):
    aplat((200, 240, 255), x - 15, y + 25, x + 15, y + 55)


def fenetre_balcon(x, y):
    aplat((200, 240, 255), x - 15, y, x + 15, y + 50)
    for barreau in range(-18, 18, 7):
        aplat((0, 0, 0), x + barreau, y, x + barreau + 1, y + 30)
    aplat((0, 0, 0), x - 18, y + 28, x + 18, y + 30)


def porte(x, y, couleur):
    aplat(couleur, x - 15, y, x + 15, y + 50)
    pinceau.goto(x + 9, y + 25)
    pinceau.dot(4, "gold")


def facade(x, y_sol, couleur, niveau):
    aplat(couleur, x - 70, y_sol + 60 * niveau, x + 70, y_sol + 60 * niveau + 60)


def toit1(x, y_sol, niveau):
    y = y_sol + 60 * niveau
    aplat((150, 60, 40), x + 30, y + 10, x + 42, y + 45)
    tache((0, 0, 0), (x, y + 40), (x + 80, y), (x - 80, y))


def toit2(x, y_sol, niveau):
    aplat((0, 0, 0), x - 85, y_sol + 60 * niveau - 5, x + 85, y_sol + 60 * niveau + 5)


def etage(x, y_sol, couleur, niveau):
    facade(x, y_sol, couleur, niveau)
    fenetre(x - 40, y_sol + 60 * niveau)
    fenetre_balcon(x, y_sol + 60 * niveau)
    fenetre(x + 40, y_sol + 60 * niveau)


def rdc(x, y_sol, c_facade, c_porte):
    facade(x, y_sol, c_facade, 0)
    entree, *autres = sample((x - 40, x, x + 40), 3)
    for place in autres:
        fenetre(place, y_sol)
    porte(entree, y_sol, c_porte)


def toit(x, y_sol, niveau):
    [toit1, toit2][randint(0, 1)](x, y_sol, niveau)


def immeuble(x, y_sol):
    couleur, niveaux = [randint(60, 190) for _ in "rvb"], randint(1, 5)
    rdc(x, y_sol, couleur, (110, 50, 20))
    for niveau in range(1, niveaux):
        etage(x, y_sol, couleur, niveau)
    toit(x, y_sol, niveaux)
