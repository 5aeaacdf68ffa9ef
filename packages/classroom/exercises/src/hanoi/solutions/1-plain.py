def creer_tours(n):
    tours = {"A": [], "B": [], "C": []}
    for i in range(n):
        tours["A"].append(n - i)
    return tours


def coup_valide(tours, depart, arrivee):
    if len(tours[depart]) == 0:
        return False
    if len(tours[arrivee]) == 0:
        return True
    return tours[depart][-1] < tours[arrivee][-1]


def deplacer(tours, depart, arrivee):
    if coup_valide(tours, depart, arrivee):
        disque = tours[depart].pop()
        tours[arrivee].append(disque)


def est_gagne(tours):
    return len(tours["A"]) == 0 and len(tours["B"]) == 0


def hanoi(n, depart, inter, arrivee):
    if n == 0:
        return []
    coups = hanoi(n - 1, depart, arrivee, inter)
    coups.append((depart, arrivee))
    return coups + hanoi(n - 1, inter, depart, arrivee)


def nombre_coups(n):
    if n == 0:
        return 0
    return 2 * nombre_coups(n - 1) + 1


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
    return coups + hanoi(n - 1, inter, depart, arrivee)
