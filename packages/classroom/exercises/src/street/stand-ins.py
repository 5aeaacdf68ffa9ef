# Right versions, to put in place of a pupil's faulty ones. stand-ins.ts writes her own choices
# in place of the names in capitals.
# Each draws with a turtle of its own, so it needs nothing from the copy and leaves her pen alone.
def _bloc(x, y, largeur, hauteur, couleur):
    from turtle import Turtle

    tortue = Turtle(visible=False)
    tortue.penup()
    tortue.goto(x - largeur / 2, y)
    tortue.pendown()
    tortue.fillcolor("#%02x%02x%02x" % tuple(map(int, couleur)) if couleur else "")
    tortue.begin_fill()
    for cote in (largeur, hauteur) * 2:
        tortue.forward(cote)
        tortue.left(90)
    tortue.end_fill()


def _ouvertures(x, y, avec_entree=False):
    from random import choice

    entree = choice((-42, 0, 42)) if avec_entree else None
    for place in (-42, 0, 42):
        if place == entree:
            _bloc(x + place, y, 30, 50, (122, 78, 45))
        else:
            _bloc(x + place, y + 20, 30, 30, (236, 248, 255))


def _devant(x, y_sol, niveaux, couleur):
    for niveau in range(niveaux):
        _bloc(x, y_sol + 60 * niveau, 140, 60, couleur)
        _ouvertures(x, y_sol + 60 * niveau, niveau == 0)


def sol(y_sol, *autres):
    _bloc(0, y_sol - 1.5, 900, 3, (0, 0, 0))


def porte(x, y_sol, *autres):
    _bloc(x, y_sol, 30, 50, (122, 78, 45))


def fenetre(x, y, *autres):
    _bloc(x, y + SILL, 30, 30, (236, 248, 255))


def toit(x, y_sol, niveau, *autres):
    _bloc(x, y_sol + 60 * (niveau + OFFSET), 150, 10, (55, 62, 74))


def etage(x, y_sol, niveau, r, v, b):
    _bloc(x, y_sol + 60 * niveau, 140, 60, (r, v, b))
    _ouvertures(x, y_sol + 60 * niveau)


def rdc(x, y_sol, *couleur, **autres):
    _devant(x, y_sol, 1, couleur if len(couleur) == 3 else None)


def facade(x, y_sol, nbre_etages, r, v, b):
    _devant(x, y_sol, nbre_etages + OFFSET, (r, v, b))


def immeuble(x, y_sol, nbre_etages, r, v, b):
    _devant(x, y_sol, nbre_etages + OFFSET, (r, v, b))
    _bloc(x, y_sol + 60 * (nbre_etages + OFFSET), 150, 10, (55, 62, 74))
