class S(Grille):
    def __init__(self, x, y, dimension_case):
        super().__init__(x, y, 3, 3, dimension_case, VERT)
        remplir(self, ["##.", ".##", "..."], VERT)
