LARGEUR = 8
HAUTEUR = 6
GAUCHE = (-1, 0)
DROITE = (1, 0)
HAUT = (0, -1)
BAS = (0, 1)


def case_suivante(case, direction):
    x, y = case
    dx, dy = direction
    return (x + dx, y + dy)


def dans_terrain(case):
    x, y = case
    return x >= 0 and x < LARGEUR and y >= 0 and y < HAUTEUR


def tourner(direction, demande):
    if demande[0] == -direction[0] and demande[1] == -direction[1]:
        return direction
    return demande


def avancer(serpent, direction, pomme):
    tete = case_suivante(serpent[0], direction)
    nouveau = [tete] + serpent
    if tete != pomme:
        nouveau.pop()
    return nouveau


def collision(serpent):
    for i in range(1, len(serpent)):
        if serpent[i] == serpent[0]:
            return True
    return not dans_terrain(serpent[0])


def cases_libres(serpent):
    libres = []
    for x in range(LARGEUR):
        for y in range(HAUTEUR):
            if (x, y) not in serpent:
                libres.append((x, y))
    return libres


def choisir_direction(serpent, pomme):
    choix = None
    record = LARGEUR + HAUTEUR
    for direction in [HAUT, BAS, GAUCHE, DROITE]:
        apres = avancer(serpent, direction, pomme)
        x, y = apres[0]
        distance = abs(x - pomme[0]) + abs(y - pomme[1])
        if not collision(apres) and distance < record:
            choix = direction
            record = distance
    return choix
