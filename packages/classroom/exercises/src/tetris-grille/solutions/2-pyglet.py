import pyglet
from pyglet import shapes


def rotation(m):
    resultat = [[] for _ in m]
    for ligne in m:
        for j, valeur in enumerate(ligne):
            resultat[j].insert(0, valeur)
    return resultat


class Grille:
    def __init__(self, x, y, nl, nc, d, couleur):
        self.origine, self.nl, self.nc, self.d = (x, y), nl, nc, d
        self.quadrillage = [
            shapes.Line(x, y + d * k, x + d * nc, y + d * k, color=couleur) for k in range(nl + 1)
        ]
        self.cases = [nc * [None] for _ in range(nl)]

    def lc_vers_xy(self, l, c):
        return [self.origine[0] + c * self.d, self.origine[1] + (self.nl - l - 1) * self.d]

    def xy_vers_lc(self, x, y):
        return [self.nl - 1 - (y - self.origine[1]) // self.d, (x - self.origine[0]) // self.d]

    def replace(self):
        for l in range(self.nl):
            for c in range(self.nc):
                if self.cases[l][c]:
                    self.cases[l][c].x, self.cases[l][c].y = self.lc_vers_xy(l, c)

    def rotation(self):
        if self.nl != self.nc:
            return False
        self.cases[:] = rotation(self.cases)
        self.replace()
        return True

    def supprime_lignes(self):
        total = 0
        l = self.nl - 1
        while l >= 0:
            if None in self.cases[l]:
                l -= 1
                continue
            for rectangle in self.cases[l]:
                rectangle.delete()
            self.cases = [self.nc * [None]] + self.cases[:l] + self.cases[l + 1 :]
            total += 1
        self.replace()
        return total


fenetre = pyglet.window.Window(800, 600)
pyglet.app.run()
