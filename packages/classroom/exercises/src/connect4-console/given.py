def grille_vide():
    return [["."] * 7 for _ in range(6)]


def afficher(grille):
    print("1 2 3 4 5 6 7")
    for ligne in grille:
        print(" ".join(ligne))
