class Grille(Grille):
    def xy_vers_lc(self, x, y):
        return (self.hauteur - 1 - y // self.cote, x // self.cote)
