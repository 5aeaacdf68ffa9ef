import random

POINTS = {
    "creer_tours": 2,
    "coup_valide": 3,
    "deplacer": 2,
    "est_gagne": 2,
    "hanoi": 5,
    "nombre_coups": 2,
    "rassembler": 4,
}
RUNS = [
    ["creer_tours", "coup_valide", "deplacer", "est_gagne"],
    ["hanoi", "nombre_coups"],
    ["rassembler"],
]


def creer_tours(n):
    return {"A": list(range(n, 0, -1)), "B": [], "C": []}


def coup_valide(tours, depart, arrivee):
    if tours[depart] == []:
        return False
    return tours[arrivee] == [] or tours[depart][-1] < tours[arrivee][-1]


def deplacer(tours, depart, arrivee):
    if coup_valide(tours, depart, arrivee):
        tours[arrivee].append(tours[depart].pop())


def est_gagne(tours):
    return tours["A"] == [] and tours["B"] == []


def hanoi(n, depart, inter, arrivee):
    if n == 0:
        return []
    avant = hanoi(n - 1, depart, arrivee, inter)
    apres = hanoi(n - 1, inter, depart, arrivee)
    return avant + [(depart, arrivee)] + apres


def nombre_coups(n):
    return 2**n - 1


def rassembler(tours, n, arrivee):
    if n == 0:
        return []
    depart = next(nom for nom in "ABC" if n in tours[nom])
    if depart == arrivee:
        return rassembler(tours, n - 1, arrivee)
    inter = next(nom for nom in "ABC" if nom not in (depart, arrivee))
    avant = rassembler(tours, n - 1, inter)
    return avant + [(depart, arrivee)] + hanoi(n - 1, inter, depart, arrivee)


# Les tests cachés. Sans assert, chaque appel doit faire ce que fait le corrigé.


def _tours(places):
    """La position où chaque disque, du plus grand au plus petit, est sur la tour indiquée."""
    tours = {"A": [], "B": [], "C": []}
    for rang, nom in enumerate(places):
        tours[nom].append(len(places) - rang)
    return tours


def _positions():
    """Toutes les positions de un à trois disques, puis d’autres au hasard."""
    deux = [a + b for a in "ABC" for b in "ABC"]
    trois = [debut + c for debut in deux for c in "ABC"]
    autres = ["".join(random.choices("ABC", k=n)) for n in [4, 4, 5, 5, 6, 6]]
    return ["A", "B", "C", *deux, *trois, *autres, "CCCCC"]


def test_creer_tours():
    for n in range(1, 9):
        tours = creer_tours(n)
        assert tours == _tours("A" * n)
        tours["B"].append(tours["A"].pop())
        assert tours == _tours("A" * (n - 1) + "B")


def test_coup_valide():
    for places in _positions():
        for depart, arrivee in ["AB", "AC", "BA", "BC", "CA", "CB", "AA"]:
            coup_valide(_tours(places), depart, arrivee)


def test_deplacer():
    for places in _positions():
        for depart, arrivee in ["AB", "AC", "BA", "BC", "CA", "CB"]:
            deplacer(_tours(places), depart, arrivee)


def test_est_gagne():
    for places in _positions():
        est_gagne(_tours(places))


def test_hanoi():
    for n in range(8):
        for depart, inter, arrivee in ["ABC", "ACB", "CAB"]:
            hanoi(n, depart, inter, arrivee)


def test_nombre_coups():
    for n in [*range(12), 64]:
        nombre_coups(n)


def test_rassembler():
    for places in _positions():
        for arrivee in "CAB":
            rassembler(_tours(places), len(places), arrivee)
    rassembler(_tours("BAC"), 2, "C")
