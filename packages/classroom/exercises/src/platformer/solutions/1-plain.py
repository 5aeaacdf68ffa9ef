def case(niveau, ligne, colonne):
    if ligne in range(len(niveau)) and colonne in range(len(niveau[0])):
        return niveau[ligne][colonne]
    return "dehors"


def marche(niveau, ligne, colonne, sens):
    if case(niveau, ligne, colonne + sens) in ("#", "dehors"):
        return colonne
    return colonne + sens


def tombe(niveau, ligne, colonne):
    while case(niveau, ligne, colonne) == "." and case(niveau, ligne + 1, colonne) not in "#H":
        ligne = ligne + 1
    if ligne == len(niveau):
        return -1
    return ligne


def grimpe(niveau, ligne, colonne):
    if case(niveau, ligne, colonne) == "H" and case(niveau, ligne - 1, colonne) in ".H":
        ligne = ligne - 1
    return ligne


def saut(vitesse, gravite):
    liste = []
    h = 0
    while True:
        h = h + vitesse
        vitesse = vitesse - gravite
        if h <= 0:
            return liste + [0]
        liste.append(h)


def chemin_bombe(niveau, ligne, colonne, sens):
    cases = []
    while case(niveau, ligne, colonne) in ".H":
        cases.append([ligne, colonne])
        if case(niveau, ligne + 1, colonne) in "#H":
            colonne = colonne + sens
        else:
            ligne = ligne + 1
            if case(niveau, ligne + 1, colonne) in "#H":
                sens = -sens
    return cases


def bilan(vies, touche, princesse):
    etat = "en cours"
    if princesse:
        etat = "gagne"
    if touche:
        vies = vies - 1
    if vies <= 0:
        etat = "perdu"
    return (vies, etat)
