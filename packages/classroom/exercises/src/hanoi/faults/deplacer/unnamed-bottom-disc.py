def deplacer(tours, depart, arrivee):
    if coup_valide(tours, depart, arrivee):
        disque = tours[depart].pop(0)
        tours[arrivee].append(disque)
