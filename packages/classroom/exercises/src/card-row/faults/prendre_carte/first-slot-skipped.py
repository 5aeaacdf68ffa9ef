def prendre_carte(rangee, cote):
    for i in range(len(rangee)) if cote == "G" else range(len(rangee) - 1, 0, -1):
        if rangee[i]:
            carte, rangee[i] = rangee[i], None
            return carte
