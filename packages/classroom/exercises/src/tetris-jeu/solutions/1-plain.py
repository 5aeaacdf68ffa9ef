import random

CYAN, JAUNE, MAUVE, ORANGE = (0, 200, 220), (245, 210, 30), (160, 80, 210), (245, 140, 30)
BLEU, VERT, ROUGE, GRIS = (60, 110, 235), (60, 185, 90), (225, 55, 65), (128, 128, 128)


class key:
    SPACE, LEFT, UP, RIGHT, DOWN = 32, 65361, 65362, 65363, 65364


class Bloc:
    def __init__(self, couleur):
        self.color, self.x, self.y, self.position = couleur, 0, 0, (0, 0)


def rotation(matrice):
    return [list(colonne) for colonne in zip(*reversed(matrice))]


def remplir(grille, lignes, couleur):
    for i, ligne in enumerate(lignes, start=len(grille.cases) - len(lignes)):
        for j, signe in enumerate(ligne):
            if signe == "#":
                grille.cases[i][j] = Bloc(couleur)


def dessin(grille):
    return ["".join("." if case is None else "#" for case in ligne) for ligne in grille.cases]


def situation(forme, ligne, colonne, fond=()):
    jeu = Tetris()
    x, y = jeu.grille.lc_vers_xy(ligne, colonne)
    jeu.tetromino = Grille(x, y, len(forme), len(forme), 25, GRIS)
    remplir(jeu.tetromino, forme, GRIS)
    remplir(jeu.grille, fond, GRIS)
    return jeu


def occupees(jeu):
    return [
        tuple(jeu.grille.xy_vers_lc(*jeu.tetromino.lc_vers_xy(i, j)))
        for i, ligne in enumerate(jeu.tetromino.cases)
        for j, case in enumerate(ligne)
        if case is not None
    ]


class Grille:
    def __init__(self, x, y, nombre_lignes, nombre_colonnes, dimension_case, couleur):
        self.x, self.y = x, y
        self.nombre_lignes, self.nombre_colonnes = nombre_lignes, nombre_colonnes
        self.dimension_case, self.couleur = dimension_case, couleur
        self.cases = [[None] * nombre_colonnes for _ in range(nombre_lignes)]

    def lc_vers_xy(self, ligne, colonne):
        etage = self.nombre_lignes - 1 - ligne
        return self.x + colonne * self.dimension_case, self.y + etage * self.dimension_case

    def xy_vers_lc(self, x, y):
        etage = (y - self.y) // self.dimension_case
        return self.nombre_lignes - 1 - etage, (x - self.x) // self.dimension_case

    def rotation(self):
        if self.nombre_lignes == self.nombre_colonnes:
            self.cases = rotation(self.cases)

    def supprime_lignes(self):
        restantes = [ligne for ligne in self.cases if None in ligne]
        manquantes = self.nombre_lignes - len(restantes)
        self.cases = [[None] * self.nombre_colonnes for _ in range(manquantes)] + restantes

    def déplace(self, dl, dc):
        self.x += dc * self.dimension_case
        self.y -= dl * self.dimension_case


class I(Grille):
    def __init__(self, x, y, dimension_case):
        super().__init__(x, y, 4, 4, dimension_case, CYAN)
        remplir(self, ["....", "####", "....", "...."], CYAN)


class O(Grille):
    def __init__(self, x, y, dimension_case):
        super().__init__(x, y, 4, 4, dimension_case, JAUNE)
        remplir(self, ["....", ".##.", ".##.", "...."], JAUNE)


class T(Grille):
    def __init__(self, x, y, dimension_case):
        super().__init__(x, y, 3, 3, dimension_case, MAUVE)
        remplir(self, [".#.", "###", "..."], MAUVE)


class L(Grille):
    def __init__(self, x, y, dimension_case):
        super().__init__(x, y, 3, 3, dimension_case, ORANGE)
        remplir(self, ["..#", "###", "..."], ORANGE)


class J(Grille):
    def __init__(self, x, y, dimension_case):
        super().__init__(x, y, 3, 3, dimension_case, BLEU)
        remplir(self, ["#..", "###", "..."], BLEU)


class S(Grille):
    def __init__(self, x, y, dimension_case):
        super().__init__(x, y, 3, 3, dimension_case, VERT)
        remplir(self, [".##", "##.", "..."], VERT)


class Z(Grille):
    def __init__(self, x, y, dimension_case):
        super().__init__(x, y, 3, 3, dimension_case, ROUGE)
        remplir(self, ["##.", ".##", "..."], ROUGE)


class Tetris:
    def __init__(self):
        self.grille = Grille(275, 50, 20, 10, 25, GRIS)
        self.tetromino = None
        self.accumulateur = 0  # les secondes écoulées depuis la dernière action
        self.vitesse = 1  # en cases par seconde

    def nouveau_tetromino(self):
        x, y = self.grille.lc_vers_xy(2, 3)
        piece = random.choice([I, O, T, L, J, S, Z])
        self.tetromino = piece(x, y, self.grille.dimension_case)

    def tetromino_vers_grille(self, i, j):
        return self.grille.xy_vers_lc(*self.tetromino.lc_vers_xy(i, j))

    def déplacement_bas(self):
        return _tient(self, self.tetromino.cases, 1, 0)

    def déplacement_gauche(self):
        return _tient(self, self.tetromino.cases, 0, -1)

    def déplacement_droite(self):
        return _tient(self, self.tetromino.cases, 0, 1)

    def rotation(self):
        return _tient(self, rotation(self.tetromino.cases), 0, 0)

    def update(self, dt):
        self.accumulateur += dt
        if self.déplacement_bas():
            if self.accumulateur * self.vitesse >= 1:
                self.tetromino.déplace(1, 0)
                self.accumulateur = 0
        elif self.accumulateur >= 0.5:
            for i, ligne in enumerate(self.tetromino.cases):
                for j, bloc in enumerate(ligne):
                    if bloc is not None:
                        l, c = self.tetromino_vers_grille(i, j)
                        self.grille.cases[l][c] = bloc
            self.grille.supprime_lignes()
            self.nouveau_tetromino()
            self.accumulateur = 0

    def on_key_press(self, symbol, modifiers):
        if symbol == key.DOWN:
            self.vitesse = 20
        elif symbol == key.LEFT and self.déplacement_gauche():
            self.tetromino.déplace(0, -1)
            self.accumulateur = 0
        elif symbol == key.RIGHT and self.déplacement_droite():
            self.tetromino.déplace(0, 1)
            self.accumulateur = 0
        elif symbol == key.UP and self.rotation():
            self.tetromino.rotation()
            self.accumulateur = 0
        elif symbol == key.SPACE:
            while self.déplacement_bas():
                self.tetromino.déplace(1, 0)
                self.accumulateur = 0

    def on_key_release(self, symbol, modifiers):
        if symbol == key.DOWN:
            self.vitesse = 1


def _tient(jeu, cases, dl, dc):
    for i, ligne in enumerate(cases):
        for j, bloc in enumerate(ligne):
            l, c = jeu.tetromino_vers_grille(i + dl, j + dc)
            dedans = 0 <= l < 20 and 0 <= c < 10
            if bloc is not None and not (dedans and jeu.grille.cases[l][c] is None):
                return False
    return True
