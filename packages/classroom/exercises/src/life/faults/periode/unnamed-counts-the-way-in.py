def periode(grille):
    vues = []
    while grille not in vues:
        vues.append(grille)
        grille = generation_suivante(grille)
    return len(vues)
