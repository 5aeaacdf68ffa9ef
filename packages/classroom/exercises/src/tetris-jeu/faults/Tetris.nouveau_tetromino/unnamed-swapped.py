class Tetris(Tetris):
    def nouveau_tetromino(self):
        x, y = self.grille.lc_vers_xy(3, 2)
        piece = random.choice([I, O, T, L, J, S, Z])
        self.tetromino = piece(x, y, self.grille.dimension_case)
