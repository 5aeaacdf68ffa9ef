# Aime le centre, au point d'oublier qu'une colonne se remplit.


def choisir_colonne(grille, joueur):
    if grille[5][3] == 3 - joueur:
        return 2
    return 3
