def coup_valide(tas, i, nombre):
    if i < 0 or i >= len(tas):
        return False
    return nombre >= 1 and nombre <= tas[i]


def retirer(tas, i, nombre):
    nouveau = tas.copy()
    nouveau[i] = nouveau[i] - nombre
    return nouveau


def partie_finie(tas):
    for taille in tas:
        if taille > 0:
            return False
    return True


def coups_possibles(tas):
    coups = []
    for i in range(len(tas)):
        for nombre in range(1, tas[i] + 1):
            coups.append((i, nombre))
    return coups


def coup_ordinateur(allumettes):
    if allumettes % 4 == 0:
        return 1
    return allumettes % 4


def somme_nim(tas):
    somme = 0
    for taille in tas:
        somme = somme ^ taille
    return somme


def choisir_coup(tas):
    for i, nombre in coups_possibles(tas):
        if somme_nim(retirer(tas, i, nombre)) == 0:
            return (i, nombre)
    return coups_possibles(tas)[0]
