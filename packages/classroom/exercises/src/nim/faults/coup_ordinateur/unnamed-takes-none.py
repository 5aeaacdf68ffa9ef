def coup_ordinateur(allumettes):
    if allumettes % 4 == 0:
        return 0
    return allumettes % 4
