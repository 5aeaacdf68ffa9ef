def genere_grille():
    return [[" "] * 7 for _ in range(6)]

def affiche_grille(grille):
    print(" 1 2 3 4 5 6 7")
    for ligne in grille:
        print("|" + "|".join(ligne) + "|")

def est_jouable(grille, colonne):
    ligne = 5
    while ligne >= 0 and grille[ligne][colonne] != " ":
        ligne -= 1
    return ligne

def place_pion(grille, joueur, colonne):
    ligne = est_jouable(grille, colonne)
    if ligne > -1:
        grille[ligne][colonne] = joueur
    return grille, ligne
