class Grille(Grille):
    def rotation(self):
        self.cases = [list(colonne) for colonne in zip(*self.cases[::-1])]
