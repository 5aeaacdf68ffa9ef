class Grille(Grille):
    def lc_vers_xy(self, ligne, colonne):
        return (self.x + self.cote * colonne, self.y + self.cote * ligne)
