class Grille(Grille):
    def xy_vers_lc(self, x, y):
        return (self.hauteur - (y - self.y) // self.cote, (x - self.x) // self.cote)
