def est_parfait(largeur, hauteur, passages):
    return len(passages) == largeur * hauteur - 1
