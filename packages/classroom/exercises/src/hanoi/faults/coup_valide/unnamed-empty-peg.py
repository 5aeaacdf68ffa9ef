def coup_valide(tours, depart, arrivee):
    if len(tours[arrivee]) == 0:
        return True
    return tours[depart][-1] < tours[arrivee][-1]
