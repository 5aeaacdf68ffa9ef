def choisir_direction(serpent, pomme):
    choix = None
    record = LARGEUR + HAUTEUR
    for direction in [HAUT, BAS, GAUCHE, DROITE]:
        apres = avancer(serpent, direction, pomme)
        x, y = apres[0]
        distance = x - pomme[0] + y - pomme[1]
        if not collision(apres) and distance < record:
            choix = direction
            record = distance
    return choix
