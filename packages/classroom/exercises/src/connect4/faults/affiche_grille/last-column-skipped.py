def affiche_grille(grille):
    print("1 2 3 4 5 6 7")
    for ligne in grille:
        print(*ligne[:6])
