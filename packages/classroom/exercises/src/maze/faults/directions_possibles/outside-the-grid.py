def directions_possibles(x, y, largeur, hauteur, visitees):
    voisines = {d: avancer(x, y, d) for d in ("gauche", "droite", "bas", "haut")}
    return [
        d
        for d, (i, j) in voisines.items()
        if (i, j) not in visitees and i < largeur and j < hauteur
    ]
