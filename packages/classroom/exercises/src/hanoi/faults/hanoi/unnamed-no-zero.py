def hanoi(n, depart, inter, arrivee):
    if n == 1:
        return [(depart, arrivee)]
    coups = hanoi(n - 1, depart, arrivee, inter)
    coups.append((depart, arrivee))
    return coups + hanoi(n - 1, inter, depart, arrivee)
