def prendre_carte(rangee, cote):
    restantes = [i for i in range(len(rangee)) if rangee[i]]
    i = restantes[0 if cote == "G" else -1]
    return rangee[i]
