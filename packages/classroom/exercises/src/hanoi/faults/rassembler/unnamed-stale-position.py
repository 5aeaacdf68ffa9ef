def rassembler(tours, n, arrivee):
    if n == 0:
        return []
    if n in tours[arrivee]:
        return rassembler(tours, n - 1, arrivee)
    for nom in tours:
        if n in tours[nom]:
            depart = nom
        elif nom != arrivee:
            inter = nom
    coups = rassembler(tours, n - 1, inter)
    coups.append((depart, arrivee))
    return coups + rassembler(tours, n - 1, arrivee)
