def choisir_coup(tas):
    for i, nombre in coups_possibles(tas):
        if somme_nim(retirer(tas, i, nombre)) == 0:
            return (i, nombre)
    return None
