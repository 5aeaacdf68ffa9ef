class Tetris(Tetris):
    def tetromino_vers_grille(self, i, j):
        l, c = self.grille.xy_vers_lc(self.tetromino.x, self.tetromino.y)
        return l - 2 + i, c + j
