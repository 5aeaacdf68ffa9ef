def colonnes_libres(grille):
    return [c for c in range(7) if grille[0][c] == 0]


def afficher(grille):
    for ligne in grille:
        print(*ligne)
