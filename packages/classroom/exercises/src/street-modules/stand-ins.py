# Right versions, to put in place of a pupil's faulty ones. stand-ins.ts writes her own choices
# in place of the names in capitals.
# Each draws with a turtle of its own, so it needs nothing from the copy and leaves her pen alone.
def _forme(coins, couleur):
    from turtle import Turtle

    tortue = Turtle(visible=False)
    tortue.penup()
    tortue.goto(coins[-1])
    tortue.pendown()
    tortue.fillcolor(couleur)
    tortue.begin_fill()
    for coin in coins:
        tortue.goto(coin)
    tortue.end_fill()


def _bloc(x, y, largeur, hauteur, couleur):
    gauche, droite = x - largeur / 2, x + largeur / 2
    _forme([(droite, y), (droite, y + hauteur), (gauche, y + hauteur), (gauche, y)], couleur)


def _pignon(x, y):
    _forme([(x + 80, y), (x, y + 40), (x - 80, y)], "black")


def _niveau(x, y, couleur, c_entree=None):
    _bloc(x, y, 140, 60, couleur)
    _bloc(x - 42, y + 20, 30, 30, "azure")
    _bloc(x + 42, y + 20, 30, 30, "azure")
    if c_entree is None:
        _bloc(x, y + 20, 30, 30, "azure")
    else:
        _bloc(x, y, 30, 50, c_entree)


def sol(y_sol):
    _bloc(0, y_sol - 1.5, 900, 3, "black")


def fenetre(x, y):
    _bloc(x, y + SILL, 30, 30, "azure")


def fenetre_balcon(x, y):
    _bloc(x, y, 30, 50, "azure")
    _bloc(x, y, 36, 22, "")


def porte(x, y, couleur):
    _bloc(x, y, 30, 50, couleur)


def facade(x, y_sol, couleur, niveau):
    _bloc(x, y_sol + 60 * niveau, 140, 60, couleur)


def toit1(x, y_sol, niveau):
    _pignon(x, y_sol + 60 * (niveau + LIFT))


def toit2(x, y_sol, niveau):
    _bloc(x, y_sol + 60 * (niveau + LIFT), 150, 10, "black")


def etage(x, y_sol, couleur, niveau):
    _niveau(x, y_sol + 60 * niveau, couleur)


def rdc(x, y_sol, c_facade, c_porte):
    _niveau(x, y_sol, c_facade, c_porte)


def toit(x, y_sol, niveau):
    _pignon(x, y_sol + 60 * (niveau + LIFT))


def immeuble(x, y_sol):
    _niveau(x, y_sol, "tan", "brown")
    _pignon(x, y_sol + 60)
