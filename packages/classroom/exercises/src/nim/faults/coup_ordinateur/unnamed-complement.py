def coup_ordinateur(allumettes):
    if allumettes % 4 == 0:
        return 1
    return 4 - allumettes % 4
