class Tetris(Tetris):
    def on_key_press(self, symbol, modifiers):
        if symbol == key.DOWN:
            self.vitesse = 20
        elif symbol == key.LEFT and self.déplacement_gauche():
            self.tetromino.déplace(0, -1)
            self.accumulateur = 0
        elif symbol == key.RIGHT and self.déplacement_droite():
            self.tetromino.déplace(0, 1)
            self.accumulateur = 0
        elif symbol == key.UP and self.rotation():
            self.tetromino.rotation()
            self.accumulateur = 0
        elif symbol == key.SPACE:
            if self.déplacement_bas():
                self.tetromino.déplace(1, 0)
                self.accumulateur = 0
