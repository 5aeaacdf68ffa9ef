def grille_vide():
    return [["."] * 7 for _ in range(6)]


def afficher(grille):
    print("1 2 3 4 5 6 7")
    for ligne in grille:
        print(" ".join(ligne))


def est_colonne(reponse):
    return reponse in ["1", "2", "3", "4", "5", "6", "7"]


def est_libre(grille, colonne):
    return grille[0][colonne] == "."


def demander(grille, pion):
    while True:
        reponse = input(f"Joueur {pion}, quelle colonne ? ")
        if not est_colonne(reponse):
            print("Tapez un nombre de 1 à 7.")
        elif not est_libre(grille, int(reponse) - 1):
            print("Cette colonne est pleine.")
        else:
            return int(reponse) - 1


def poser(grille, colonne, pion):
    for ligne in range(5, -1, -1):
        if grille[ligne][colonne] == ".":
            grille[ligne][colonne] = pion
            return


def en_ligne(grille, pion):
    return any(pion * 4 in "".join(ligne) for ligne in grille)


def en_colonne(grille, pion):
    return any(pion * 4 in "".join(colonne) for colonne in zip(*grille))


def en_diagonale(grille, pion):
    for g in (grille, grille[::-1]):
        for i in range(3):
            for j in range(4):
                if g[i][j] == g[i + 1][j + 1] == g[i + 2][j + 2] == g[i + 3][j + 3] == pion:
                    return True
    return False


def a_gagne(grille, pion):
    return en_ligne(grille, pion) or en_colonne(grille, pion) or en_diagonale(grille, pion)


def bilan(grille, pion):
    if a_gagne(grille, pion):
        return f"Le joueur {pion} a gagné !"
    if "." not in grille[0]:
        return "Match nul."
    return None


def jouer():
    grille, pion, fin = grille_vide(), "X", None
    afficher(grille)
    while fin is None:
        poser(grille, demander(grille, pion), pion)
        afficher(grille)
        fin = bilan(grille, pion)
        pion = "O" if pion == "X" else "X"
    print(fin)


if __name__ == "__main__":
    jouer()
