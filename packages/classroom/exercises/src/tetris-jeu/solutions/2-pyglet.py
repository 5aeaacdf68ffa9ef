from random import shuffle

import pyglet
from pyglet import shapes
from pyglet.window import key


class Grille:
    def __init__(self, x, y, lignes, colonnes, cote, couleur):
        self.origine = [x, y]
        self.cote = cote
        self.cases = [[None for _ in range(colonnes)] for _ in range(lignes)]

    def lc_vers_xy(self, l, c):
        x, y = self.origine
        return [x + c * self.cote, y + (len(self.cases) - l - 1) * self.cote]

    def xy_vers_lc(self, x, y):
        x0, y0 = self.origine
        return [len(self.cases) - 1 - (y - y0) // self.cote, (x - x0) // self.cote]

    def pleines(self):
        return [(i, j) for i, l in enumerate(self.cases) for j, r in enumerate(l) if r != None]

    def replace(self):
        for i, j in self.pleines():
            self.cases[i][j].x, self.cases[i][j].y = self.lc_vers_xy(i, j)

    def déplace(self, dl, dc):
        self.origine = self.lc_vers_xy(len(self.cases) - 1 + dl, dc)
        self.replace()

    def rotation(self):
        n = len(self.cases)
        self.cases = [[self.cases[n - 1 - j][i] for j in range(n)] for i in range(n)]
        self.replace()

    def supprime_lignes(self):
        for i in range(len(self.cases)):
            if all(r != None for r in self.cases[i]):
                self.cases.insert(0, [None] * len(self.cases.pop(i)))
        self.replace()

    def draw(self):
        for i, j in self.pleines():
            self.cases[i][j].draw()


class Piece(Grille):
    def __init__(self, x, y, cote):
        Grille.__init__(self, x, y, self.taille, self.taille, cote, (255, 255, 255))
        for i, j in self.forme:
            self.cases[i][j] = shapes.Rectangle(*self.lc_vers_xy(i, j), cote, cote)


class I(Piece):
    taille, forme = 4, [(1, 0), (1, 1), (1, 2), (1, 3)]


class O(Piece):
    taille, forme = 4, [(1, 1), (1, 2), (2, 1), (2, 2)]


class T(Piece):
    taille, forme = 3, [(0, 1), (1, 0), (1, 1), (1, 2)]


class L(Piece):
    taille, forme = 3, [(0, 2), (1, 0), (1, 1), (1, 2)]


class J(Piece):
    taille, forme = 3, [(0, 0), (1, 0), (1, 1), (1, 2)]


class S(Piece):
    taille, forme = 3, [(0, 1), (0, 2), (1, 0), (1, 1)]


class Z(Piece):
    taille, forme = 3, [(0, 0), (0, 1), (1, 1), (1, 2)]


class Tetris(pyglet.window.Window):
    def __init__(self):
        super().__init__(800, 600, "Tetris")
        self.grille = Grille(275, 50, 20, 10, 25, (255, 255, 255))
        self.sac = []
        self.vitesse = 1
        self.accumulateur = 0
        self.nouveau_tetromino()
        pyglet.clock.schedule_interval(self.update, 1 / 60)

    def on_draw(self):
        self.clear()
        self.grille.draw()
        self.tetromino.draw()

    def nouveau_tetromino(self):
        if not self.sac:
            self.sac = [L, J, S, Z, T, I, O]
            shuffle(self.sac)
        self.tetromino = self.sac.pop()(*self.grille.lc_vers_xy(2, 3), 25)

    def tetromino_vers_grille(self, i, j):
        x, y = self.tetromino.lc_vers_xy(i, j)
        return self.grille.xy_vers_lc(x, y)

    def libre(self, i, j):
        l, c = self.tetromino_vers_grille(i, j)
        return l < 20 and c in range(10) and self.grille.cases[l][c] == None

    def déplacement_bas(self):
        return all(self.libre(i + 1, j) for i, j in self.tetromino.pleines())

    def déplacement_gauche(self):
        return all(self.libre(i, j - 1) for i, j in self.tetromino.pleines())

    def déplacement_droite(self):
        return all(self.libre(i, j + 1) for i, j in self.tetromino.pleines())

    def rotation(self):
        n = len(self.tetromino.cases)
        return all(self.libre(j, n - 1 - i) for i, j in self.tetromino.pleines())

    def bouge(self, dl, dc):
        self.tetromino.déplace(dl, dc)
        self.accumulateur = 0

    def update(self, dt):
        self.accumulateur = self.accumulateur + dt
        if self.accumulateur > 1 / self.vitesse and self.déplacement_bas():
            self.bouge(1, 0)
        if self.accumulateur > 1 / 2 and not self.déplacement_bas():
            for i, j in self.tetromino.pleines():
                l, c = self.tetromino_vers_grille(i, j)
                self.grille.cases[l][c] = self.tetromino.cases[i][j]
            self.grille.supprime_lignes()
            self.accumulateur = 0
            self.nouveau_tetromino()

    def on_key_press(self, symbol, modifiers):
        while symbol == key.SPACE and self.déplacement_bas():
            self.bouge(1, 0)
        if symbol == key.LEFT and self.déplacement_gauche():
            self.bouge(0, -1)
        if symbol == key.RIGHT and self.déplacement_droite():
            self.bouge(0, 1)
        if symbol == key.UP and self.rotation():
            self.tetromino.rotation()
            self.accumulateur = 0
        if symbol == key.DOWN:
            self.vitesse = 20

    def on_key_release(self, symbol, modifiers):
        if symbol == pyglet.window.key.DOWN:
            self.vitesse = 1


if __name__ == "__main__":
    Tetris()
    pyglet.app.run()
