"""Tetris : le jeu

Une `Grille` sert pour le plateau comme pour la pièce qui tombe, le tetromino. Son coin en bas à
gauche est au point `(x, y)` de la fenêtre, où `y` augmente vers le haut, mais sa ligne 0 est
celle du haut. Une case libre vaut `None`, une case occupée contient un `Bloc`. Seules les cases
occupées d’un tetromino comptent : les autres peuvent dépasser du plateau.

Les exemples se servent de `situation`, `dessin` et `occupees`, qui sont fournies. Quand tout est
écrit, appelez `jouer()`."""

CYAN, JAUNE, MAUVE, ORANGE = (0, 200, 220), (245, 210, 30), (160, 80, 210), (245, 140, 30)
BLEU, VERT, ROUGE, GRIS = (60, 110, 235), (60, 185, 90), (225, 55, 65), (128, 128, 128)


class key:
    """Les codes des touches, qui sont ceux de pyglet."""

    SPACE, LEFT, UP, RIGHT, DOWN = 32, 65361, 65362, 65363, 65364


class Bloc:
    """Tient lieu d’un rectangle de pyglet. Seule sa couleur sert ici."""

    def __init__(self, couleur):
        self.color, self.x, self.y, self.position = couleur, 0, 0, (0, 0)


def rotation(matrice):
    """Une nouvelle matrice, tournée d’un quart de tour vers la droite."""
    return [list(colonne) for colonne in zip(*reversed(matrice))]


def remplir(grille, lignes, couleur):
    """Occupe les cases marquées `#`. La dernière des lignes données est celle du bas."""
    for i, ligne in enumerate(lignes, start=len(grille.cases) - len(lignes)):
        for j, signe in enumerate(ligne):
            if signe == "#":
                grille.cases[i][j] = Bloc(couleur)


def dessin(grille):
    """Chaque ligne en texte : `.` pour une case libre, `#` pour une case occupée."""
    return ["".join("." if case is None else "#" for case in ligne) for ligne in grille.cases]


def situation(forme, ligne, colonne, fond=()):
    """Un jeu dont le tetromino a cette forme, et son coin en bas à gauche dans cette case.
    `fond` dessine le bas du plateau."""
    jeu = Tetris()
    x, y = jeu.grille.lc_vers_xy(ligne, colonne)
    jeu.tetromino = Grille(x, y, len(forme), len(forme), 25, GRIS)
    remplir(jeu.tetromino, forme, GRIS)
    remplir(jeu.grille, fond, GRIS)
    return jeu


def occupees(jeu):
    """Les cases du plateau que couvre le tetromino."""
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
        """Le coin en bas à gauche d’une case."""
        etage = self.nombre_lignes - 1 - ligne
        return self.x + colonne * self.dimension_case, self.y + etage * self.dimension_case

    def xy_vers_lc(self, x, y):
        """La ligne et la colonne d’un point, même hors de la grille."""
        etage = (y - self.y) // self.dimension_case
        return self.nombre_lignes - 1 - etage, (x - self.x) // self.dimension_case

    def rotation(self):
        """Tourne les cases d’une grille carrée."""
        if self.nombre_lignes == self.nombre_colonnes:
            self.cases = rotation(self.cases)

    def supprime_lignes(self):
        """Retire les lignes pleines. Celles du dessus descendent."""
        restantes = [ligne for ligne in self.cases if None in ligne]
        manquantes = self.nombre_lignes - len(restantes)
        self.cases = [[None] * self.nombre_colonnes for _ in range(manquantes)] + restantes

    def déplace(self, dl, dc):
        """Déplace toute la grille de `dl` cases vers le bas et de `dc` cases vers la droite.
        Son attribut `cases` ne change pas.

        >>> piece = Grille(100, 200, 3, 3, 25, GRIS)
        >>> piece.déplace(2, -1)
        >>> piece.lc_vers_xy(2, 0)
        (75, 150)
        """
        ...


class I(Grille):
    """La pièce I : une grille dont le coin est en `(x, y)`, et dont `cases` a cette forme.
    Appelez le constructeur de `Grille`, puis `remplir`.

    >>> dessin(I(0, 0, 25))
    ['....', '####', '....', '....']
    """

    def __init__(self, x, y, dimension_case): ...


class O(Grille):
    """La pièce O : une grille dont le coin est en `(x, y)`, et dont `cases` a cette forme.

    >>> dessin(O(0, 0, 25))
    ['....', '.##.', '.##.', '....']
    """

    def __init__(self, x, y, dimension_case): ...


class T(Grille):
    """La pièce T : une grille dont le coin est en `(x, y)`, et dont `cases` a cette forme.

    >>> dessin(T(0, 0, 25))
    ['.#.', '###', '...']
    """

    def __init__(self, x, y, dimension_case): ...


class L(Grille):
    """La pièce L : une grille dont le coin est en `(x, y)`, et dont `cases` a cette forme.

    >>> dessin(L(0, 0, 25))
    ['..#', '###', '...']
    """

    def __init__(self, x, y, dimension_case): ...


class J(Grille):
    """La pièce J : une grille dont le coin est en `(x, y)`, et dont `cases` a cette forme.

    >>> dessin(J(0, 0, 25))
    ['#..', '###', '...']
    """

    def __init__(self, x, y, dimension_case): ...


class S(Grille):
    """La pièce S : une grille dont le coin est en `(x, y)`, et dont `cases` a cette forme.

    >>> dessin(S(0, 0, 25))
    ['.##', '##.', '...']
    """

    def __init__(self, x, y, dimension_case): ...


class Z(Grille):
    """La pièce Z : une grille dont le coin est en `(x, y)`, et dont `cases` a cette forme.

    >>> dessin(Z(0, 0, 25))
    ['##.', '.##', '...']
    """

    def __init__(self, x, y, dimension_case): ...


class Tetris:
    def __init__(self):
        self.grille = Grille(275, 50, 20, 10, 25, GRIS)
        self.tetromino = None
        self.accumulateur = 0  # les secondes écoulées depuis la dernière action
        self.vitesse = 1  # en cases par seconde

    def nouveau_tetromino(self):
        """Met dans `tetromino` une pièce neuve, tirée au hasard parmi les sept. Son coin en bas
        à gauche est dans la case (2, 3) de `grille`. Pensez à importer `random`.

        >>> jeu = Tetris()
        >>> jeu.nouveau_tetromino()
        >>> type(jeu.tetromino).__name__ in ["I", "O", "T", "L", "J", "S", "Z"]
        True
        """
        ...

    def tetromino_vers_grille(self, i, j):
        """Renvoie la ligne et la colonne, dans le plateau, de la case `(i, j)` du tetromino.

        >>> situation([".#.", "###", "..."], 7, 3).tetromino_vers_grille(0, 1)
        (5, 4)
        """
        ...

    def déplacement_bas(self):
        """Dit si le tetromino peut descendre d’une case, sans sortir du plateau ni couvrir une
        case occupée. Rien ne bouge.

        >>> situation([".#.", "###", "..."], 19, 0).déplacement_bas()
        True
        >>> situation([".#.", "###", "..."], 19, 0, ["..#......."]).déplacement_bas()
        False
        """
        ...

    def déplacement_gauche(self):
        """Dit de même s’il peut aller d’une case vers la gauche.

        >>> situation([".#.", ".##", ".#."], 7, 0).déplacement_gauche()
        True
        >>> situation([".#.", ".##", ".#."], 7, -1).déplacement_gauche()
        False
        """
        ...

    def déplacement_droite(self):
        """Dit de même s’il peut aller d’une case vers la droite.

        >>> situation([".#.", "###", "..."], 7, 6).déplacement_droite()
        True
        >>> situation([".#.", "###", "..."], 7, 7).déplacement_droite()
        False
        """
        ...

    def rotation(self):
        """Dit si le tetromino, une fois tourné, ne couvrirait que des cases libres du plateau.
        Rien ne tourne.

        >>> situation([".#.", ".##", ".#."], 7, 0).rotation()
        True
        >>> situation([".#.", ".##", ".#."], 7, -1).rotation()
        False
        """
        ...

    def update(self, dt):
        """Ajoute `dt` secondes à `accumulateur`. Si le tetromino peut descendre, il descend
        d’une case quand `accumulateur * vitesse` atteint 1. Sinon, il se fige quand `accumulateur`
        atteint 0.5 : ses blocs passent dans `grille`, les lignes pleines disparaissent, et un
        nouveau `tetromino` arrive. Chacune de ces deux actions remet `accumulateur` à 0.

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
        """`key.LEFT` et `key.RIGHT` décalent le tetromino d’une case, `key.UP` le tourne, et
        `key.SPACE` le fait tomber aussi bas que possible, sans le figer. Une action réussie remet
        `accumulateur` à 0 ; une action impossible ne change rien. `key.DOWN` met `vitesse` à 20.

        >>> jeu = situation(["##", "##"], 5, 3)
        >>> jeu.on_key_press(key.LEFT, 0)
        >>> jeu.on_key_press(key.SPACE, 0)
        >>> occupees(jeu)
        [(18, 2), (18, 3), (19, 2), (19, 3)]
        """
        ...

    def on_key_release(self, symbol, modifiers):
        """Relâcher `key.DOWN` remet `vitesse` à 1. Les autres touches ne font rien.

        >>> jeu = Tetris()
        >>> jeu.vitesse = 20
        >>> jeu.on_key_release(key.DOWN, 0)
        >>> jeu.vitesse
        1
        """
        ...


def jouer():
    """Ouvre une fenêtre, et joue jusqu’à ce qu’une pièce n’ait plus la place d’entrer."""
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
