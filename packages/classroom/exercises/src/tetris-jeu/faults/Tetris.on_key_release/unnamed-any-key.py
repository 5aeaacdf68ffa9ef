class Tetris(Tetris):
    def on_key_release(self, symbol, modifiers):
        self.vitesse = 1
