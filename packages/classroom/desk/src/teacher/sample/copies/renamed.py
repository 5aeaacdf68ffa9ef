def genere_grille():
    return [[0 for x in range(7)] for y in range(6)]

def affiche_grille(tab):
    print("1 2 3 4 5 6 7")
    for y in range(6):
        for x in range(7):
            print(tab[y][x], end=" ")
        print()

def case_libre(tab, x):
    pions = sum(1 for y in range(6) if tab[y][x] != 0)
    return 5 - pions

def place_pion(tab, joueur, x):
    y = case_libre(tab, x)
    if y > -1:
        tab[y][x] = joueur
    return (tab, y)

def alignement_ligne(tab, y, joueur):
    for x in range(3):
        if tab[y][x:x + 4] == [joueur] * 4:
            return True
    return False

def alignement_colonne(tab, x, joueur):
    texte = "".join(str(tab[y][x]) for y in range(6))
    return str(joueur) * 4 in texte
