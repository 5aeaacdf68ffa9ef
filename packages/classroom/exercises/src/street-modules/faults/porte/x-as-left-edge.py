def porte(x, y, couleur):
    plein(x + 15, y, 30, 50, couleur)
