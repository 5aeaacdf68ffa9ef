class Tetris(Tetris):
    def update(self, dt):
        self.accumulateur += dt
        if self.déplacement_bas():
            if self.accumulateur * self.vitesse >= 1:
                self.tetromino.déplace(1, 0)
                self.accumulateur = 0
        else:
            for i, ligne in enumerate(self.tetromino.cases):
                for j, bloc in enumerate(ligne):
                    if bloc is not None:
                        l, c = self.tetromino_vers_grille(i, j)
                        self.grille.cases[l][c] = bloc
            self.grille.supprime_lignes()
            self.nouveau_tetromino()
            self.accumulateur = 0
