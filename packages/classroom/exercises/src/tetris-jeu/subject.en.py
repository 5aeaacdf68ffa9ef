"""Tetris: the game

A `Grille` serves for the well and for the falling piece, the tetromino. Its bottom left corner
is at the point `(x, y)` of the window, where `y` grows upward, but its row 0 is the top one. A
free cell is `None`, and a taken one holds a `Bloc`. Only the taken cells of a tetromino count:
the others may stick out of the well.

The examples use `situation`, `dessin` and `occupees`, which are given. Once all is written, call
`jouer()`."""

CYAN, JAUNE, MAUVE, ORANGE = (0, 200, 220), (245, 210, 30), (160, 80, 210), (245, 140, 30)
BLEU, VERT, ROUGE, GRIS = (60, 110, 235), (60, 185, 90), (225, 55, 65), (128, 128, 128)


class key:
    """The codes of the keys, which are pyglet’s."""

    SPACE, LEFT, UP, RIGHT, DOWN = 32, 65361, 65362, 65363, 65364


class Bloc:
    """Stands for a pyglet rectangle. Only its colour is used here."""

    def __init__(self, couleur):
        self.color, self.x, self.y, self.position = couleur, 0, 0, (0, 0)


def rotation(matrice):
    """A new matrix, turned a quarter of a turn clockwise."""
    return [list(colonne) for colonne in zip(*reversed(matrice))]


def remplir(grille, lignes, couleur):
    """Takes the cells marked `#`. The last of the given rows is the bottom one."""
    for i, ligne in enumerate(lignes, start=len(grille.cases) - len(lignes)):
        for j, signe in enumerate(ligne):
            if signe == "#":
                grille.cases[i][j] = Bloc(couleur)


def dessin(grille):
    """Each row as text: `.` for a free cell, `#` for a taken one."""
    return ["".join("." if case is None else "#" for case in ligne) for ligne in grille.cases]


def situation(forme, ligne, colonne, fond=()):
    """A game whose tetromino has this shape, and its bottom left corner in this cell.
    `fond` draws the bottom of the well."""
    jeu = Tetris()
    x, y = jeu.grille.lc_vers_xy(ligne, colonne)
    jeu.tetromino = Grille(x, y, len(forme), len(forme), 25, GRIS)
    remplir(jeu.tetromino, forme, GRIS)
    remplir(jeu.grille, fond, GRIS)
    return jeu


def occupees(jeu):
    """The cells of the well that the tetromino covers."""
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
        """The bottom left corner of a cell."""
        etage = self.nombre_lignes - 1 - ligne
        return self.x + colonne * self.dimension_case, self.y + etage * self.dimension_case

    def xy_vers_lc(self, x, y):
        """The row and the column of a point, even outside the grid."""
        etage = (y - self.y) // self.dimension_case
        return self.nombre_lignes - 1 - etage, (x - self.x) // self.dimension_case

    def rotation(self):
        """Turns the cells of a square grid."""
        if self.nombre_lignes == self.nombre_colonnes:
            self.cases = rotation(self.cases)

    def supprime_lignes(self):
        """Removes the full rows. Those above come down."""
        restantes = [ligne for ligne in self.cases if None in ligne]
        manquantes = self.nombre_lignes - len(restantes)
        self.cases = [[None] * self.nombre_colonnes for _ in range(manquantes)] + restantes

    def déplace(self, dl, dc):
        """Moves the whole grid `dl` cells down and `dc` cells to the right. Its attribute
        `cases` does not change.

        >>> piece = Grille(100, 200, 3, 3, 25, GRIS)
        >>> piece.déplace(2, -1)
        >>> piece.lc_vers_xy(2, 0)
        (75, 150)
        """
        ...


class I(Grille):
    """The piece I: a grid whose corner is at `(x, y)`, and whose `cases` has this shape.
    Call the constructor of `Grille`, then `remplir`.

    >>> dessin(I(0, 0, 25))
    ['....', '####', '....', '....']
    """

    def __init__(self, x, y, dimension_case): ...


class O(Grille):
    """The piece O: a grid whose corner is at `(x, y)`, and whose `cases` has this shape.

    >>> dessin(O(0, 0, 25))
    ['....', '.##.', '.##.', '....']
    """

    def __init__(self, x, y, dimension_case): ...


class T(Grille):
    """The piece T: a grid whose corner is at `(x, y)`, and whose `cases` has this shape.

    >>> dessin(T(0, 0, 25))
    ['.#.', '###', '...']
    """

    def __init__(self, x, y, dimension_case): ...


class L(Grille):
    """The piece L: a grid whose corner is at `(x, y)`, and whose `cases` has this shape.

    >>> dessin(L(0, 0, 25))
    ['..#', '###', '...']
    """

    def __init__(self, x, y, dimension_case): ...


class J(Grille):
    """The piece J: a grid whose corner is at `(x, y)`, and whose `cases` has this shape.

    >>> dessin(J(0, 0, 25))
    ['#..', '###', '...']
    """

    def __init__(self, x, y, dimension_case): ...


class S(Grille):
    """The piece S: a grid whose corner is at `(x, y)`, and whose `cases` has this shape.

    >>> dessin(S(0, 0, 25))
    ['.##', '##.', '...']
    """

    def __init__(self, x, y, dimension_case): ...


class Z(Grille):
    """The piece Z: a grid whose corner is at `(x, y)`, and whose `cases` has this shape.

    >>> dessin(Z(0, 0, 25))
    ['##.', '.##', '...']
    """

    def __init__(self, x, y, dimension_case): ...


class Tetris:
    def __init__(self):
        self.grille = Grille(275, 50, 20, 10, 25, GRIS)
        self.tetromino = None
        self.accumulateur = 0  # the seconds since the last action
        self.vitesse = 1  # in cells a second

    def nouveau_tetromino(self):
        """Puts in `tetromino` a new piece, drawn at random among the seven. Its bottom left
        corner is in the cell (2, 3) of `grille`. Remember to import `random`.

        >>> jeu = Tetris()
        >>> jeu.nouveau_tetromino()
        >>> type(jeu.tetromino).__name__ in ["I", "O", "T", "L", "J", "S", "Z"]
        True
        """
        ...

    def tetromino_vers_grille(self, i, j):
        """Returns the row and the column, in the well, of the tetromino’s cell `(i, j)`.

        >>> situation([".#.", "###", "..."], 7, 3).tetromino_vers_grille(0, 1)
        (5, 4)
        """
        ...

    def déplacement_bas(self):
        """Tells whether the tetromino can go down one cell, without leaving the well or
        covering a taken cell. Nothing moves.

        >>> situation([".#.", "###", "..."], 19, 0).déplacement_bas()
        True
        >>> situation([".#.", "###", "..."], 19, 0, ["..#......."]).déplacement_bas()
        False
        """
        ...

    def déplacement_gauche(self):
        """Tells likewise whether it can go one cell to the left.

        >>> situation([".#.", ".##", ".#."], 7, 0).déplacement_gauche()
        True
        >>> situation([".#.", ".##", ".#."], 7, -1).déplacement_gauche()
        False
        """
        ...

    def déplacement_droite(self):
        """Tells likewise whether it can go one cell to the right.

        >>> situation([".#.", "###", "..."], 7, 6).déplacement_droite()
        True
        >>> situation([".#.", "###", "..."], 7, 7).déplacement_droite()
        False
        """
        ...

    def rotation(self):
        """Tells whether the tetromino, once turned, would cover only free cells of the well.
        Nothing turns.

        >>> situation([".#.", ".##", ".#."], 7, 0).rotation()
        True
        >>> situation([".#.", ".##", ".#."], 7, -1).rotation()
        False
        """
        ...

    def update(self, dt):
        """Adds `dt` seconds to `accumulateur`. If the tetromino can go down, it goes down one
        cell when `accumulateur * vitesse` reaches 1. If not, it locks when `accumulateur` reaches
        0.5: its blocks go into `grille`, the full rows vanish, and a new `tetromino` comes. Each
        of these two actions sets `accumulateur` back to 0.

        >>> jeu = situation(["##", "##"], 18, 0)
        >>> jeu.update(1.25)
        >>> occupees(jeu)
        [(18, 0), (18, 1), (19, 0), (19, 1)]
        >>> jeu.update(0.75)
        >>> dessin(jeu.grille)[17:]
        ['..........', '##........', '##........']
        """
        ...

    def on_key_press(self, symbol, modifiers):
        """`key.LEFT` and `key.RIGHT` shift the tetromino by one cell, `key.UP` turns it, and
        `key.SPACE` drops it as low as it can go, without locking it. An action that succeeds sets
        `accumulateur` to 0; an impossible one changes nothing. `key.DOWN` sets `vitesse` to 20.

        >>> jeu = situation(["##", "##"], 5, 3)
        >>> jeu.on_key_press(key.LEFT, 0)
        >>> jeu.on_key_press(key.SPACE, 0)
        >>> occupees(jeu)
        [(18, 2), (18, 3), (19, 2), (19, 3)]
        """
        ...

    def on_key_release(self, symbol, modifiers):
        """Releasing `key.DOWN` sets `vitesse` back to 1. The other keys do nothing.

        >>> jeu = Tetris()
        >>> jeu.vitesse = 20
        >>> jeu.on_key_release(key.DOWN, 0)
        >>> jeu.vitesse
        1
        """
        ...


def jouer():
    """Opens a window, and plays until a piece has no room to come in."""
    import tkinter

    jeu = Tetris()
    jeu.nouveau_tetromino()
    fenetre = tkinter.Tk()
    fenetre.title("Tetris")
    toile = tkinter.Canvas(fenetre, width=250, height=500, background="black")
    toile.pack()
    fenetre.bind("<KeyPress>", lambda touche: jeu.on_key_press(touche.keysym_num, 0))
    fenetre.bind("<KeyRelease>", lambda touche: jeu.on_key_release(touche.keysym_num, 0))

    def image():
        jeu.update(1 / 60)
        toile.delete("all")
        for grille in (jeu.grille, jeu.tetromino):
            for i, ligne in enumerate(grille.cases):
                for j, bloc in enumerate(ligne):
                    if bloc is not None:
                        l, c = jeu.grille.xy_vers_lc(*grille.lc_vers_xy(i, j))
                        coins = (25 * c, 25 * l, 25 * c + 25, 25 * l + 25)
                        toile.create_rectangle(coins, fill="#%02x%02x%02x" % bloc.color)
        if all(jeu.grille.cases[l][c] is None for l, c in occupees(jeu)):
            fenetre.after(16, image)

    image()
    fenetre.mainloop()
