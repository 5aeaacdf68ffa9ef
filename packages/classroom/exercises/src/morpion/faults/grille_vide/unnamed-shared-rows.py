def grille_vide():
    return [[" "] * 3] * 3
