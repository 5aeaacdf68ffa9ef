import random

POINTS = {
    "Grille.déplace": 1.5,
    "I": 0.5,
    "O": 0.5,
    "T": 0.5,
    "L": 0.5,
    "J": 0.5,
    "S": 0.5,
    "Z": 0.5,
    "Tetris.nouveau_tetromino": 1.5,
    "Tetris.tetromino_vers_grille": 1,
    "Tetris.déplacement_bas": 2,
    "Tetris.déplacement_gauche": 1,
    "Tetris.déplacement_droite": 1,
    "Tetris.rotation": 2,
    "Tetris.update": 3,
    "Tetris.on_key_press": 3,
    "Tetris.on_key_release": 0.5,
}
RUNS = [
    ["Grille.déplace", "I", "O", "T", "L", "J", "S", "Z", "Tetris.nouveau_tetromino"],
    [
        "Tetris.tetromino_vers_grille",
        "Tetris.déplacement_bas",
        "Tetris.déplacement_gauche",
        "Tetris.déplacement_droite",
        "Tetris.rotation",
    ],
    ["Tetris.update", "Tetris.on_key_press", "Tetris.on_key_release"],
]


class Grille:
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
    """Ces cases, mises à la place du tetromino puis décalées, trouvent-elles la place libre ?"""
    for i, ligne in enumerate(cases):
        for j, bloc in enumerate(ligne):
            l, c = jeu.tetromino_vers_grille(i + dl, j + dc)
            dedans = 0 <= l < 20 and 0 <= c < 10
            if bloc is not None and not (dedans and jeu.grille.cases[l][c] is None):
                return False
    return True


# Les tests cachés ne lisent que l’état du jeu, et le comparent à des ensembles de cases.

_FORMES = {
    "I": ["....", "####", "....", "...."],
    "O": ["....", ".##.", ".##.", "...."],
    "T": [".#.", "###", "..."],
    "L": ["..#", "###", "..."],
    "J": ["#..", "###", "..."],
    "S": [".##", "##.", "..."],
    "Z": ["##.", ".##", "..."],
}
_FOND = ["#........#", "#.....#..#", "..........", "...#......", "##.#..#.##"]
_LIBRES = {(l, c) for l in range(20) for c in range(10) if l < 15 or _FOND[l - 15][c] == "."}


def _tournee(forme):
    return ["".join(ligne) for ligne in rotation(forme)]


def _cases(forme, ligne, colonne):
    haut = ligne - len(forme) + 1
    indices = range(len(forme))
    return {(haut + i, colonne + j) for i in indices for j in indices if forme[i][j] == "#"}


def _essais(apres, nombre):
    """Des places où tient une pièce : `nombre` pour chaque sort que peut avoir une action."""
    formes = list(_FORMES.values())
    for _ in range(21):
        formes.append(_tournee(formes[-7]))
    places = [(f, l, c) for f in formes for l in (5, *range(14, 22)) for c in range(-2, 10)]
    random.shuffle(places)
    sorts = {}
    for place in places[:1200]:
        if _cases(*place) <= _LIBRES:
            genes = _cases(*apres(*place)) - _LIBRES
            sort = frozenset((l > 19, c < 0, c > 9) for l, c in genes)
            # Une pièce libre dont le cadre dépasse du plateau est un cas à part.
            depasse = (place[1] > 18, place[2] < 1, place[2] + len(place[0]) > 9)
            sorts.setdefault(sort or depasse, []).append((place, not genes))
    return [essai for essais in sorts.values() for essai in essais[:nombre]]


def _bas(forme, ligne, colonne):
    return forme, ligne + 1, colonne


def _gauche(forme, ligne, colonne):
    return forme, ligne, colonne - 1


def _droite(forme, ligne, colonne):
    return forme, ligne, colonne + 1


def _tour(forme, ligne, colonne):
    return _tournee(forme), ligne, colonne


def _chute(forme, ligne, colonne):
    while _cases(forme, ligne + 1, colonne) <= _LIBRES:
        ligne += 1
    return forme, ligne, colonne


def _verifie_question(question, apres):
    for place, possible in _essais(apres, 12):
        jeu = situation(*place, _FOND)
        ou = f"jeu = situation{(*place, _FOND)}"
        assert question(jeu) == possible, ou
        assert set(occupees(jeu)) == _cases(*place), ou
        assert dessin(jeu.grille)[15:] == _FOND, ou


def _verifie_piece(classe, nom):
    for x, y, cote in [(350, 475, 25), (40, 90, 10)]:
        piece = classe(x, y, cote)
        assert dessin(piece) == _FORMES[nom]
        assert tuple(piece.lc_vers_xy(len(_FORMES[nom]) - 2, 2)) == (x + 2 * cote, y + cote)


def test_déplace():
    for cote in (25, 10):
        piece = Grille(300, 200, 3, 3, cote, GRIS)
        remplir(piece, _FORMES["L"], GRIS)
        x, y = 300, 200
        for dl, dc in [(1, 0), (0, 1), (0, -1), (0, 0), (3, 2), (-2, -4)]:
            piece.déplace(dl, dc)
            x, y = x + dc * cote, y - dl * cote
            assert tuple(piece.lc_vers_xy(2, 0)) == (x, y)
            assert dessin(piece) == _FORMES["L"]


def test_I():
    _verifie_piece(I, "I")


def test_O():
    _verifie_piece(O, "O")


def test_T():
    _verifie_piece(T, "T")


def test_L():
    _verifie_piece(L, "L")


def test_J():
    _verifie_piece(J, "J")


def test_S():
    _verifie_piece(S, "S")


def test_Z():
    _verifie_piece(Z, "Z")


def test_nouveau_tetromino():
    jeu, tirees = Tetris(), []
    for _ in range(120):
        jeu.nouveau_tetromino()
        piece = jeu.tetromino
        assert all(piece is not autre for autre in tirees)
        tirees.append(piece)
        taille = len(dessin(piece))
        ligne, colonne = jeu.grille.xy_vers_lc(*piece.lc_vers_xy(taille - 1, 0))
        marge = taille - 3
        assert 2 <= ligne <= 2 + marge and abs(colonne - 3) <= marge
    noms = [type(piece).__name__ for piece in tirees]
    assert sorted(set(noms)) == sorted(_FORMES)
    assert noms[7:] != noms[:-7]


def test_tetromino_vers_grille():
    for nom, ligne, colonne in [("T", 2, 3), ("I", 9, 5), ("L", 20, 0), ("O", 12, -1)]:
        jeu, taille = situation(_FORMES[nom], ligne, colonne), len(_FORMES[nom])
        for i in range(taille):
            for j in range(taille):
                case = (ligne - taille + 1 + i, colonne + j)
                assert tuple(jeu.tetromino_vers_grille(i, j)) == case


def test_déplacement_bas():
    _verifie_question(lambda jeu: jeu.déplacement_bas(), _bas)


def test_déplacement_gauche():
    _verifie_question(lambda jeu: jeu.déplacement_gauche(), _gauche)


def test_déplacement_droite():
    _verifie_question(lambda jeu: jeu.déplacement_droite(), _droite)


def test_Tetris_rotation():
    _verifie_question(lambda jeu: jeu.rotation(), _tour)


def test_update_chute():
    for vitesse, dt, images in [(1, 0.15, 7), (20, 0.015, 4)]:
        jeu = situation(_FORMES["T"], 5, 3)
        jeu.vitesse = vitesse
        for image in range(1, 3 * images + 1):
            jeu.update(dt)
            assert set(occupees(jeu)) == _cases(_FORMES["T"], 5 + image // images, 3)
            assert abs(jeu.accumulateur - dt * (image % images)) < 1e-9


def test_update_blocage():
    for nom, ligne, colonne, avant, apres in [
        ("T", 20, 0, [], [".#........", "###......."]),
        ("S", 19, 7, [".......#.#"], ["........##", ".......##.", ".......#.#"]),
        ("L", 20, 0, ["...#######"], ["..#......."]),
        ("O", 20, 3, ["#.........", "####..####", "####..####"], ["#........."]),
    ]:
        for vitesse in (1, 20):
            jeu = situation(_FORMES[nom], ligne, colonne, avant)
            jeu.vitesse, piece = vitesse, jeu.tetromino
            for _ in range(3):
                jeu.update(0.15)
                assert jeu.tetromino is piece
                assert set(occupees(jeu)) == _cases(_FORMES[nom], ligne, colonne)
            jeu.update(0.1)
            assert dessin(jeu.grille) == ["." * 10] * (20 - len(apres)) + apres
            assert jeu.tetromino is not piece
            assert jeu.accumulateur == 0


def test_on_key_press():
    actions = {"LEFT": _gauche, "RIGHT": _droite, "UP": _tour, "SPACE": _bas}
    for touche, apres in actions.items():
        for place, possible in _essais(apres, 2):
            jeu = situation(*place, _FOND)
            jeu.accumulateur = 0.25
            jeu.on_key_press(getattr(key, touche), 0)
            arrivee = _chute(*place) if touche == "SPACE" else apres(*place)
            ou = f"key.{touche}, jeu = situation{(*place, _FOND)}"
            assert set(occupees(jeu)) == _cases(*(arrivee if possible else place)), ou
            assert abs(jeu.accumulateur - (0 if possible else 0.25)) < 1e-9, ou
            assert jeu.vitesse == 1, ou
    for symbole, vitesse in [(key.DOWN, 20), (ord("p"), 1)]:
        jeu = situation(_FORMES["T"], 5, 3)
        for _ in range(2):
            jeu.on_key_press(symbole, 0)
            assert jeu.vitesse == vitesse
            assert set(occupees(jeu)) == _cases(_FORMES["T"], 5, 3)


def test_on_key_release():
    jeu = situation(_FORMES["T"], 5, 3)
    jeu.vitesse = 20
    for symbole in (key.LEFT, key.RIGHT, key.UP, key.SPACE):
        jeu.on_key_release(symbole, 0)
        assert jeu.vitesse == 20
    jeu.on_key_release(key.DOWN, 0)
    assert jeu.vitesse == 1
