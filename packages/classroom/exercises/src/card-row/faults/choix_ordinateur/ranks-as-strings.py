def choix_ordinateur(rangee):
    cartes = [carte for carte in rangee if carte]
    gauche, droite = [carte[0] for carte in (cartes[0], cartes[-1])]
    return "G" if gauche > droite else "D"
