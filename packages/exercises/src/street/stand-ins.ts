// Right versions, to put in place of a pupil's faulty ones. Each draws with a turtle of its own,
// so it needs nothing from the copy and leaves her pen as it was.

const BLOCK = `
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
`;

export const sol = `${BLOCK}
def sol(y_sol, *autres):
    _bloc(0, y_sol - 1.5, 900, 3, (0, 0, 0))
`;

export const porte = `${BLOCK}
def porte(x, y_sol, *autres):
    _bloc(x, y_sol, 30, 50, (122, 78, 45))
`;

/** Her callers may add the height of the sill themselves. */
export const fenetre = [20, 0].map(
  (sill) => `${BLOCK}
def fenetre(x, y, *autres):
    _bloc(x, y + ${sill}, 30, 30, (236, 248, 255))
`,
);

export const toit = (offset: number): string => `${BLOCK}
def toit(x, y_sol, niveau, *autres):
    _bloc(x, y_sol + 60 * (niveau + ${offset}), 150, 10, (55, 62, 74))
`;

const OPENINGS = `${BLOCK}
def _ouvertures(x, y, entree=None):
    for place in (-42, 0, 42):
        if place == entree:
            _bloc(x + place, y, 30, 50, (122, 78, 45))
        else:
            _bloc(x + place, y + 20, 30, 30, (236, 248, 255))
`;

export const etage = `${OPENINGS}
def etage(x, y_sol, niveau, r, v, b):
    _bloc(x, y_sol + 60 * niveau, 140, 60, (r, v, b))
    _ouvertures(x, y_sol + 60 * niveau)
`;

export const rdc = `${OPENINGS}
def rdc(x, y_sol, *couleur, **autres):
    from random import choice
    _bloc(x, y_sol, 140, 60, couleur if len(couleur) == 3 else None)
    _ouvertures(x, y_sol, choice((-42, 0, 42)))
`;

const FRONT = `${OPENINGS}
def _devant(x, y_sol, niveaux, couleur):
    from random import choice
    for niveau in range(niveaux):
        _bloc(x, y_sol + 60 * niveau, 140, 60, couleur)
        _ouvertures(x, y_sol + 60 * niveau, None if niveau else choice((-42, 0, 42)))
`;

export const facade = (offset: number): string => `${FRONT}
def facade(x, y_sol, nbre_etages, r, v, b):
    _devant(x, y_sol, nbre_etages + ${offset}, (r, v, b))
`;

export const immeuble = (offset: number): string => `${FRONT}
def immeuble(x, y_sol, nbre_etages, r, v, b):
    _devant(x, y_sol, nbre_etages + ${offset}, (r, v, b))
    _bloc(x, y_sol + 60 * (nbre_etages + ${offset}), 150, 10, (55, 62, 74))
`;
