class Tetris(Tetris):
    def déplacement_gauche(self):
        return all(self.grille.cases[l][c - 1] is None for l, c in occupees(self))
