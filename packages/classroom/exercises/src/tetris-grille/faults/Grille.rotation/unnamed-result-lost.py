class Grille(Grille):
    def rotation(self):
        if self.hauteur == self.largeur:
            rotation(self.cases)
