def periode(grille):
    vues = []
    while grille not in vues:
        vues.append(grille)
        grille = generation_suivante(grille)
    return 1 if grille == vues[-1] else 2
