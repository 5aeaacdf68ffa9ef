"""Puissance 4 : 0 pour une case vide, 1 et 2 pour les joueurs."""

LIGNES, COLONNES = 6, 7


def genere_grille() -> list:
    """Renvoie une grille vide."""
    return [[0] * COLONNES for _ in range(LIGNES)]


def affiche_grille(grille: list) -> None:
    """Affiche la grille, ligne du haut en premier."""
    print(*range(1, COLONNES + 1))
    for ligne in grille:
        print(" ".join(".RJ"[case] for case in ligne))


def est_jouable(grille: list, colonne: int) -> int:
    """Renvoie la ligne où tomberait un pion, ou -1 si la colonne est pleine."""
    libres = [l for l in range(LIGNES) if grille[l][colonne] == 0]
    return max(libres, default=-1)


def place_pion(grille: list, joueur: int, colonne: int) -> tuple:
    """Joue dans la colonne ; renvoie la grille et la ligne atteinte."""
    ligne = est_jouable(grille, colonne)
    if ligne >= 0:
        grille[ligne][colonne] = joueur
    return grille, ligne


def serie(grille, ligne, colonne, dl, dc, joueur):
    """Y a-t-il quatre pions de suite sur la droite qui passe par cette case ?"""
    compte = 0
    for k in range(-6, 7):
        l, c = ligne + k * dl, colonne + k * dc
        if 0 <= l < LIGNES and 0 <= c < COLONNES:
            compte = compte + 1 if grille[l][c] == joueur else 0
            if compte == 4:
                return True
    return False


def alignement_ligne(grille, ligne, joueur):
    return serie(grille, ligne, 0, 0, 1, joueur)


def alignement_colonne(grille, colonne, joueur):
    return serie(grille, 0, colonne, 1, 0, joueur)


def alignement_descendant(grille, ligne, colonne, joueur):
    return serie(grille, ligne, colonne, 1, 1, joueur)


def alignement_ascendant(grille, ligne, colonne, joueur):
    return serie(grille, ligne, colonne, -1, 1, joueur)


assert est_jouable(genere_grille(), 3) == 5
