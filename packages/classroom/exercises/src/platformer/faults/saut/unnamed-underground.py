def saut(vitesse, gravite):
    liste = [vitesse]
    while liste[-1] > 0:
        vitesse -= gravite
        liste.append(liste[-1] + vitesse)
    return liste
