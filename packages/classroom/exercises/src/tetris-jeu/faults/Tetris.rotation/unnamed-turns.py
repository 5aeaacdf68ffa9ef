class Tetris(Tetris):
    def rotation(self):
        self.tetromino.rotation()
        return _tient(self, self.tetromino.cases, 0, 0)
