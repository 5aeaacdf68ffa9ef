class Grille(Grille):
    def supprime_lignes(self):
        for ligne in self.cases:
            if None not in ligne:
                self.cases.remove(ligne)
                self.cases.insert(0, [None] * self.largeur)
                return
