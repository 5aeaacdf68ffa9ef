def avancer(serpent, direction, pomme):
    tete = case_suivante(serpent[0], direction)
    nouveau = serpent
    nouveau.insert(0, tete)
    if tete != pomme:
        nouveau.pop()
    return nouveau
