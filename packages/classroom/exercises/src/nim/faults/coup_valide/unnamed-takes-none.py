def coup_valide(tas, i, nombre):
    if i < 0 or i >= len(tas):
        return False
    return nombre >= 0 and nombre <= tas[i]
