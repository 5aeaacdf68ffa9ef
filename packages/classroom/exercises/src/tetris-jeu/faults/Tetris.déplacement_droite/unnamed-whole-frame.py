class Tetris(Tetris):
    def déplacement_droite(self):
        dernier = self.tetromino.nombre_colonnes - 1
        if self.tetromino_vers_grille(0, dernier)[1] >= 9:
            return False
        return _tient(self, self.tetromino.cases, 0, 1)
