class Tetris(Tetris):
    def nouveau_tetromino(self):
        x, y = self.grille.lc_vers_xy(2, 3)
        piece = random.choice([I, O, T, L, J, S])
        self.tetromino = piece(x, y, self.grille.dimension_case)
