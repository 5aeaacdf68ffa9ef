class I(Grille):
    def __init__(self, x, y, dimension_case):
        super().__init__(350, 475, 4, 4, dimension_case, CYAN)
        remplir(self, ["....", "####", "....", "...."], CYAN)
