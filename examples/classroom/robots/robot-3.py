# Un minimax à quatre coups, sans élagage.
PROFONDEUR = 4
VALEURS = [0, 1, 5, 20, 10000]

FENETRES = []
for ligne in range(6):
    for colonne in range(7):
        for dl, dc in [(0, 1), (1, 0), (1, 1), (1, -1)]:
            if 0 <= ligne + 3 * dl < 6 and 0 <= colonne + 3 * dc < 7:
                FENETRES.append([(ligne + k * dl, colonne + k * dc) for k in range(4)])


def evaluer(grille, joueur):
    score = 0
    for fenetre in FENETRES:
        pions = [grille[i][j] for i, j in fenetre]
        miens, siens = pions.count(joueur), pions.count(3 - joueur)
        if siens == 0:
            score += VALEURS[miens]
        elif miens == 0:
            score -= VALEURS[siens]
    return score


def minimax(grille, joueur, profondeur):
    """Renvoie la valeur de la position pour le joueur, et sa meilleure colonne."""
    score = evaluer(grille, joueur)
    libres = [c for c in range(7) if grille[0][c] == 0]
    if profondeur == 0 or abs(score) > 5000 or not libres:
        return score * (profondeur + 1), None
    meilleur, choix = None, None
    for colonne in libres:
        ligne = max(i for i in range(6) if grille[i][colonne] == 0)
        grille[ligne][colonne] = joueur
        valeur = -minimax(grille, 3 - joueur, profondeur - 1)[0]
        grille[ligne][colonne] = 0
        if meilleur is None or valeur > meilleur:
            meilleur, choix = valeur, colonne
    return meilleur, choix


def choisir_colonne(grille, joueur):
    return minimax(grille, joueur, PROFONDEUR)[1]
