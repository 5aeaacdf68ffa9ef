def deplacer(tours, depart, arrivee):
    if tours[depart]:
        disque = tours[depart].pop()
        tours[arrivee].append(disque)
