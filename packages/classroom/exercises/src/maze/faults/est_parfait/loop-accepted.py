def est_parfait(largeur, hauteur, passages):
    return all(
        trouve_chemin(passages, (0, 0), (x, y)) for x in range(largeur) for y in range(hauteur)
    )
