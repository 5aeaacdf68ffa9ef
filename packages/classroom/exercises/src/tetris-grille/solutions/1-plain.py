def rotation(matrice):
    n = len(matrice)
    return [[matrice[n - 1 - j][i] for j in range(n)] for i in range(n)]


class Grille:
    def __init__(self, x, y, nombre_lignes, nombre_colonnes, dimension_case, couleur):
        self.x = x
        self.y = y
        self.hauteur = nombre_lignes
        self.largeur = nombre_colonnes
        self.cote = dimension_case
        self.cases = [[None for j in range(nombre_colonnes)] for i in range(nombre_lignes)]

    def lc_vers_xy(self, ligne, colonne):
        return (self.x + self.cote * colonne, self.y + self.cote * (self.hauteur - 1 - ligne))

    def xy_vers_lc(self, x, y):
        return (self.hauteur - 1 - (y - self.y) // self.cote, (x - self.x) // self.cote)

    def rotation(self):
        if self.hauteur == self.largeur:
            self.cases = rotation(self.cases)

    def supprime_lignes(self):
        for i in range(self.hauteur):
            if all(case is not None for case in self.cases[i]):
                self.cases.pop(i)
                self.cases.insert(0, [None] * self.largeur)
