def partie_finie(tas):
    for taille in tas:
        if taille > 0:
            return False
        return True
