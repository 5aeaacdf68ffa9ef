def genere_grille():
    grille = []
    for i in range(6):
        grille.append([0, 0, 0, 0, 0, 0, 0])
    return grille

def affiche_grille(grille):
    print([1, 2, 3, 4, 5, 6, 7])
    for ligne in grille:
        print(ligne)

def est_jouable(grille, colonne):
    # on part du bas
    for ligne in range(5, 0, -1):
        if grille[ligne][colonne] == 0:
            return ligne
    return -1

def place_pion(grille, joueur, colonne):
    ligne = est_jouable(grille, colonne)
    if ligne != -1:
        grille[ligne][colonne] = joueur
    return grille, ligne

def alignement_ligne(grille, ligne, joueur):
    for c in range(3):
        if grille[ligne][c:c + 4] == [joueur] * 4:
            return True
    return False

def alignement_colonne(grille, colonne, joueur):
    for l in range(3):
        if all(grille[l + k][colonne] == joueur for k in range(4)):
            return True
    return False

def alignement_descendant(grille, ligne, colonne, joueur):
    for l in range(3):
        for c in range(4):
            if all(grille[l + k][c + k] == joueur for k in range(4)):
                return True
    return False

def alignement_ascendant(grille, ligne, colonne, joueur):
    pass

# le jeu
grille = genere_grille()
joueur = 1
while True:
    affiche_grille(grille)
    place_pion(grille, joueur, int(input("Colonne ? ")))
    joueur = 3 - joueur
