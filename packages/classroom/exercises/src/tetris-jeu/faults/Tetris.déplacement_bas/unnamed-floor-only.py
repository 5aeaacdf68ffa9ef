class Tetris(Tetris):
    def déplacement_bas(self):
        return all(l < 19 for l, c in occupees(self))
