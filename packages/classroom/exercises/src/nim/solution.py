import random

POINTS = {
    "coup_valide": 3,
    "retirer": 2,
    "partie_finie": 2,
    "coups_possibles": 3,
    "coup_ordinateur": 3,
    "somme_nim": 3,
    "choisir_coup": 4,
}
RUNS = [
    ["coup_valide", "retirer", "partie_finie"],
    ["coups_possibles", "coup_ordinateur"],
    ["somme_nim", "choisir_coup"],
]


def coup_valide(tas, i, nombre):
    return 0 <= i < len(tas) and 1 <= nombre <= tas[i]


def retirer(tas, i, nombre):
    suite = list(tas)
    suite[i] -= nombre
    return suite


def partie_finie(tas):
    return sum(tas) == 0


def coups_possibles(tas):
    return [(i, nombre) for i in range(len(tas)) for nombre in range(1, tas[i] + 1)]


def coup_ordinateur(allumettes):
    return max(allumettes % 4, 1)


def somme_nim(tas):
    somme = 0
    for taille in tas:
        somme ^= taille
    return somme


def choisir_coup(tas):
    coups = coups_possibles(tas)
    for i, nombre in coups:
        if somme_nim(retirer(tas, i, nombre)) == 0:
            return i, nombre
    return coups[0]


# Les tests cachés. Sans assert, chaque appel doit faire ce que fait le corrigé.


def _positions():
    """Quelques positions choisies, puis d’autres au hasard. Aucune n’est finie."""
    positions = [[1], [0, 1], [2, 0], [2, 2], [0, 3, 3], [1, 2, 3], [1, 3, 5, 7], [6, 5, 4]]
    for _ in range(40):
        positions.append([random.randint(1, 20) for _ in range(random.randint(1, 5))])
    return positions


def _equilibree(tas):
    """Chaque colonne de l’écriture binaire a-t-elle un nombre pair de 1 ?"""
    return all(sum(taille // 2**k for taille in tas) % 2 == 0 for k in range(5))


def test_coup_valide():
    for tas in [[2], [3, 0, 1], [1, 3, 5, 7]]:
        for i in range(-1, len(tas) + 1):
            for nombre in range(-1, 9):
                coup_valide(list(tas), i, nombre)


def test_retirer():
    for tas in _positions():
        for i in range(len(tas)):
            if tas[i] > 0:
                retirer(list(tas), i, random.randint(1, tas[i]))


def test_partie_finie():
    for tas in [[0], [0, 0], [0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1], *_positions()]:
        partie_finie(tas)


def test_coups_possibles():
    for tas in [[0, 0], *_positions()]:
        coups_possibles(tas)


def test_coup_ordinateur():
    for allumettes in range(1, 50):
        permis = [allumettes % 4] if allumettes % 4 != 0 else [1, 2, 3]
        assert coup_ordinateur(allumettes) in permis


def test_somme_nim():
    for tas in [[0, 0], *_positions()]:
        somme_nim(tas)


def test_choisir_coup():
    for tas in _positions():
        valides = [(i, n) for i in range(len(tas)) for n in range(1, tas[i] + 1)]
        gagnants = [
            (i, n) for i, n in valides if _equilibree([*tas[:i], tas[i] - n, *tas[i + 1 :]])
        ]
        bons = gagnants or valides
        copie = list(tas)
        assert tuple(choisir_coup(copie)) in bons
        assert copie == tas
