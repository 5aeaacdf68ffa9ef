def hanoi(n, depart, inter, arrivee):
    if n == 0:
        return []
    coups = hanoi(n - 1, depart, arrivee, inter)
    coups.append((depart, arrivee))
    return coups + hanoi(n - 1, depart, inter, arrivee)
