class Grille(Grille):
    def supprime_lignes(self):
        reste = [ligne for ligne in self.cases if None in ligne]
        self.cases = reste + [[None] * self.largeur for _ in range(self.hauteur - len(reste))]
