def choisir_direction(serpent, pomme):
    choix = None
    record = LARGEUR + HAUTEUR
    for direction in [HAUT, BAS, GAUCHE, DROITE]:
        apres = avancer(serpent, direction, pomme)
        x, y = apres[0]
        distance = abs(x - pomme[0]) + abs(y - pomme[1])
        if distance < record:
            choix = direction
            record = distance
    return choix
