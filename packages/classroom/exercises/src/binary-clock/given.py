POIDS = [8, 4, 2, 1]


def montre(colonnes):
    for rang, poids in enumerate(POIDS):
        print(poids, *["#" if colonne[rang] else "." for colonne in colonnes])
