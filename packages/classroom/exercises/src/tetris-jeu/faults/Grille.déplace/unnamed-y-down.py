class Grille(Grille):
    def déplace(self, dl, dc):
        self.x += dc * self.dimension_case
        self.y += dl * self.dimension_case
