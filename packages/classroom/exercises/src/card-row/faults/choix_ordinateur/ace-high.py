def choix_ordinateur(rangee):
    cartes = [carte for carte in rangee if carte]
    gauche, droite = ["7 8 9 10 V D R A".index(carte[0]) for carte in (cartes[0], cartes[-1])]
    return "G" if gauche > droite else "D"
