def porte(x, y, couleur):
    plein(x, y, 30, 50, "brown")
