def tourner(direction, demande):
    if direction[0] != 0 and demande[0] == -direction[0]:
        return direction
    return demande
