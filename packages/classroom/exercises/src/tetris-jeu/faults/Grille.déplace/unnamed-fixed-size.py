class Grille(Grille):
    def déplace(self, dl, dc):
        self.x += dc * 25
        self.y -= dl * 25
