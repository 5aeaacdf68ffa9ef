import random

POINTS = {
    "case_suivante": 2,
    "dans_terrain": 2,
    "tourner": 2,
    "avancer": 4,
    "collision": 3,
    "cases_libres": 3,
    "choisir_direction": 4,
}
RUNS = [
    ["case_suivante", "dans_terrain", "tourner"],
    ["avancer", "collision", "cases_libres"],
    ["choisir_direction"],
]


def case_suivante(case, direction):
    return (case[0] + direction[0], case[1] + direction[1])


def dans_terrain(case):
    x, y = case
    return 0 <= x < LARGEUR and 0 <= y < HAUTEUR


def tourner(direction, demande):
    dx, dy = direction
    return direction if demande == (-dx, -dy) else demande


def avancer(serpent, direction, pomme):
    tete = case_suivante(serpent[0], direction)
    corps = serpent if tete == pomme else serpent[:-1]
    return [tete, *corps]


def collision(serpent):
    return not dans_terrain(serpent[0]) or serpent[0] in serpent[1:]


def cases_libres(serpent):
    return [(x, y) for y in range(HAUTEUR) for x in range(LARGEUR) if (x, y) not in serpent]


def choisir_direction(serpent, pomme):
    def distance(direction):
        x, y = case_suivante(serpent[0], direction)
        return abs(x - pomme[0]) + abs(y - pomme[1])

    sures = [d for d in [GAUCHE, DROITE, HAUT, BAS] if not collision(avancer(serpent, d, pomme))]
    return min(sures, key=distance, default=None)


# Les tests cachés. Sans assert, chaque appel doit faire ce que fait le corrigé.


_DIRECTIONS = [GAUCHE, DROITE, HAUT, BAS]
_TERRAIN = [(x, y) for x in range(LARGEUR) for y in range(HAUTEUR)]


def _autour(case):
    """Les quatre voisines d’une case, dans l’ordre des directions."""
    return [(case[0] + dx, case[1] + dy) for dx, dy in _DIRECTIONS]


def _serpents():
    """Un serpent qui suit sa queue, un autre pris au piège, puis d’autres au hasard."""
    serpents = [[(0, 0), (1, 0), (1, 1), (0, 1)], [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2)]]
    for longueur in range(3, 18):
        serpent = [random.choice(_TERRAIN)]
        for _ in range(longueur - 1):
            libres = [c for c in _autour(serpent[0]) if c in _TERRAIN and c not in serpent]
            if libres:
                serpent.insert(0, random.choice(libres))
        serpents.append(serpent)
    return serpents


def test_case_suivante():
    for case in [(0, 0), (4, 1), (LARGEUR - 1, HAUTEUR - 1)]:
        for direction in _DIRECTIONS:
            case_suivante(case, direction)


def test_dans_terrain():
    for x in range(-1, LARGEUR + 2):
        for y in range(-1, HAUTEUR + 2):
            dans_terrain((x, y))


def test_tourner():
    for direction in _DIRECTIONS:
        for demande in _DIRECTIONS:
            tourner(direction, demande)


def test_avancer():
    for serpent in _serpents():
        for pomme in [c for c in _autour(serpent[0]) if c in _TERRAIN and c not in serpent]:
            for direction in _DIRECTIONS:
                avancer(list(serpent), direction, pomme)


def test_collision():
    for serpent in _serpents():
        for tete in _autour(serpent[0]):
            collision([tete, *serpent])


def test_cases_libres():
    for serpent in _serpents():
        libres = [case for case in _TERRAIN if case not in serpent]
        assert sorted(map(tuple, cases_libres(list(serpent)))) == libres


def test_choisir_direction():
    for serpent in _serpents():
        for pomme in random.sample([case for case in _TERRAIN if case not in serpent], 5):
            distances = {
                direction: abs(x - pomme[0]) + abs(y - pomme[1])
                for direction, (x, y) in zip(_DIRECTIONS, _autour(serpent[0]))
                if (x, y) in _TERRAIN and (x, y) not in serpent[:-1]
            }
            bonnes = [d for d in distances if distances[d] == min(distances.values())] or [None]
            assert choisir_direction(list(serpent), pomme) in bonnes
