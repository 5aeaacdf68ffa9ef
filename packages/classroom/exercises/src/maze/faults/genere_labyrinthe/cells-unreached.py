def genere_labyrinthe(largeur, hauteur):
    passages, visitees, trajet = [], [(0, 0)], [(0, 0)]
    while trajet:
        directions = directions_possibles(*trajet[-1], largeur, hauteur, visitees)
        if directions:
            trajet.append(avancer(*trajet[-1], random.choice(directions)))
            passages.append(trajet[-2:])
            visitees.append(trajet[-1])
        else:
            break
    return passages
