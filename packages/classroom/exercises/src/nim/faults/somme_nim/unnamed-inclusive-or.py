def somme_nim(tas):
    somme = 0
    for taille in tas:
        somme = somme | taille
    return somme
