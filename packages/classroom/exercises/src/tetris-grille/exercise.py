"""Tetris : la classe Grille

Une grille sert aussi bien pour le plateau que pour une pièce. Son coin en bas à gauche est au
point `(x, y)` de la fenêtre, où `y` augmente vers le haut, mais sa ligne 0 est celle du haut. Une
case libre vaut `None`. Une case occupée contient un rectangle de pyglet, que `Bloc` remplace dans
les exemples. Les deux fonctions de conversion sont fournies."""

import random

POINTS = {
    "Grille.__init__": 2,
    "Grille.lc_vers_xy": 2,
    "Grille.xy_vers_lc": 2,
    "rotation": 4,
    "Grille.rotation": 4,
    "Grille.supprime_lignes": 6,
}
RUNS = [
    ["Grille.__init__", "Grille.lc_vers_xy", "Grille.xy_vers_lc"],
    ["rotation", "Grille.rotation"],
    ["Grille.supprime_lignes"],
]
FOURNI = ["xy_vers_lc", "lc_vers_xy", "Bloc", "BLANC", "dessin"]

BLANC = (255, 255, 255)


def xy_vers_lc(x: int, y: int, x0: int, y0: int, cote: int, nombre_lignes: int) -> tuple:
    """La ligne et la colonne d'un point, dans une grille dont le coin est en (x0, y0)."""
    etage, colonne = (y - y0) // cote, (x - x0) // cote
    return nombre_lignes - etage - 1, colonne


def lc_vers_xy(ligne: int, colonne: int, x0: int, y0: int, cote: int, nombre_lignes: int) -> tuple:
    """Le coin en bas à gauche d'une case, dans une grille dont le coin est en (x0, y0)."""
    etage = nombre_lignes - ligne - 1
    return x0 + colonne * cote, y0 + etage * cote


class Bloc:
    """Un rectangle de pyglet qui se passe de fenêtre."""

    def __init__(self, x: int = 0, y: int = 0) -> None:
        self.x, self.y, self.position = x, y, (x, y)
        self.width, self.height, self.color = 25, 25, BLANC

    def draw(self) -> None:
        pass

    def delete(self) -> None:
        pass


def dessin(cases: list) -> list:
    """Chaque ligne en texte : '.' pour une case libre, '#' pour une case occupée."""
    return ["".join("." if case is None else "#" for case in ligne) for ligne in cases]


def rotation(matrice: list) -> list:
    """Renvoie une nouvelle matrice carrée, tournée d'un quart de tour dans le sens des aiguilles
    d'une montre. La matrice donnée ne change pas.

    >>> rotation([['a', 'b'], ['c', 'd']])
    [['c', 'a'], ['d', 'b']]
    """
    return [list(colonne) for colonne in zip(*reversed(matrice))]


class Grille:
    def __init__(
        self,
        x: int,
        y: int,
        nombre_lignes: int,
        nombre_colonnes: int,
        dimension_case: int,
        couleur: tuple,
    ) -> None:
        """Crée l'attribut `cases` : une liste de lignes indépendantes, aux cases toutes libres.

        >>> Grille(275, 50, 2, 3, 25, BLANC).cases
        [[None, None, None], [None, None, None]]
        """
        self.repere = (x, y, dimension_case, nombre_lignes)
        self.cases = [[None] * nombre_colonnes for _ in range(nombre_lignes)]

    def lc_vers_xy(self, ligne: int, colonne: int) -> tuple:
        """Renvoie le point de la fenêtre qui est le coin en bas à gauche de la case.

        >>> Grille(100, 40, 20, 10, 25, BLANC).lc_vers_xy(18, 2)
        (150, 65)
        """
        return lc_vers_xy(ligne, colonne, *self.repere)

    def xy_vers_lc(self, x: int, y: int) -> tuple:
        """Renvoie la ligne et la colonne de la case dont ce point est le coin en bas à gauche.

        >>> Grille(100, 40, 20, 10, 25, BLANC).xy_vers_lc(150, 65)
        (18, 2)
        """
        return xy_vers_lc(x, y, *self.repere)

    def rotation(self) -> None:
        """Tourne `cases` comme le fait la fonction `rotation`, si la grille est carrée. Sinon,
        rien ne change.

        >>> piece = Grille(0, 0, 2, 2, 25, BLANC)
        >>> piece.cases[0][0] = Bloc()
        >>> _ = piece.rotation()
        >>> dessin(piece.cases)
        ['.#', '..']
        """
        if len(self.cases) == len(self.cases[0]):
            self.cases = rotation(self.cases)

    def supprime_lignes(self) -> None:
        """Retire de `cases` toutes les lignes pleines. Celles du dessus descendent, et des lignes
        libres apparaissent en haut.

        >>> plateau = Grille(0, 0, 3, 2, 25, BLANC)
        >>> plateau.cases = [[Bloc(), None], [Bloc(), Bloc()], [None, Bloc()]]
        >>> _ = plateau.supprime_lignes()
        >>> dessin(plateau.cases)
        ['..', '#.', '.#']
        """
        restantes = [ligne for ligne in self.cases if None in ligne]
        libres = [[None] * len(ligne) for ligne in self.cases[len(restantes) :]]
        self.cases = libres + restantes


def _grille(lignes: list) -> Grille:
    grille = Grille(275, 50, len(lignes), len(lignes[0]), 25, BLANC)
    for i, ligne in enumerate(lignes):
        for j, case in enumerate(ligne):
            if case == "#":
                grille.cases[i][j] = Bloc(*lc_vers_xy(i, j, 275, 50, 25, len(lignes)))
    return grille


def _au_hasard(hauteur: int, largeur: int) -> list:
    return ["".join(random.choices(".#", k=largeur)) for _ in range(hauteur)]


def _reperes() -> list:
    """Des grilles, avec une de leurs cases et le coin de celle-ci."""
    essais = []
    for hauteur, largeur, cote in [(3, 2, 25), (2, 5, 10), (20, 10, 25), (4, 4, 32)] * 4:
        x, y = random.randint(1, 300), random.randint(1, 300)
        case = (random.randrange(hauteur), random.randrange(largeur))
        coin = lc_vers_xy(*case, x, y, cote, hauteur)
        essais.append((Grille(x, y, hauteur, largeur, cote, BLANC), case, coin))
    return essais


def test_Grille___init__() -> None:
    for hauteur, largeur in [(1, 1), (3, 2), (2, 5), (20, 10)]:
        cases = Grille(275, 50, hauteur, largeur, 25, BLANC).cases
        assert dessin(cases) == ["." * largeur] * hauteur
        assert len({id(ligne) for ligne in cases}) == hauteur, "deux lignes sont la même liste"


def test_Grille_lc_vers_xy() -> None:
    for grille, case, coin in _reperes():
        assert tuple(grille.lc_vers_xy(*case)) == coin


def test_Grille_xy_vers_lc() -> None:
    for grille, case, coin in _reperes():
        assert tuple(grille.xy_vers_lc(*coin)) == case


def test_rotation() -> None:
    for n in (1, 2, 3, 4, 5):
        rotation([random.sample(range(100), n) for _ in range(n)])


def test_Grille_rotation() -> None:
    for lignes in [["..#", "###", "..."], _au_hasard(4, 4), ["#..", ".##"], ["#.", "..", "##"]]:
        grille = _grille(lignes)
        for _ in range(4):
            grille.rotation()
            if len(lignes) == len(lignes[0]):
                lignes = ["".join(colonne) for colonne in zip(*reversed(lignes))]
            assert dessin(grille.cases) == lignes


def test_Grille_supprime_lignes() -> None:
    plateaux = [["#.", "##"], ["##", "#."], ["#.", "##", "##"], ["##", "##"], ["#.", ".#"]]
    plateaux += [_au_hasard(6, 2) for _ in range(10)] + [_au_hasard(17, 10) + ["#" * 10] * 3]
    for lignes in plateaux:
        grille = _grille(lignes)
        grille.supprime_lignes()
        restantes = [ligne for ligne in lignes if "." in ligne]
        libres = ["." * len(lignes[0])] * (len(lignes) - len(restantes))
        assert dessin(grille.cases) == libres + restantes
        distinctes = {id(ligne) for ligne in grille.cases}
        assert len(distinctes) == len(lignes), "deux lignes sont la même liste"
