def avancer(serpent, direction, pomme):
    tete = case_suivante(serpent[0], direction)
    nouveau = [tete] + serpent
    nouveau.pop()
    return nouveau
