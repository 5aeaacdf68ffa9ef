def choix_ordinateur(rangee):
    cartes = rangee
    gauche, droite = [valeur_carte(carte) for carte in (cartes[0], cartes[-1])]
    return "G" if gauche > droite else "D"
