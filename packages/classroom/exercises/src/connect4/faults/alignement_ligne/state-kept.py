suite = 0


def alignement_ligne(grille, ligne, joueur):
    global suite
    for case in grille[ligne]:
        suite = suite + 1 if case == joueur else 0
        if suite >= 4:
            return True
    return False
