class Grille(Grille):
    def supprime_lignes(self):
        reste = [ligne for ligne in self.cases if None in ligne]
        self.cases = [[None] * self.largeur] * (self.hauteur - len(reste)) + reste
