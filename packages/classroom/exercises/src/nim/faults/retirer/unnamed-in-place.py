def retirer(tas, i, nombre):
    nouveau = tas
    nouveau[i] = nouveau[i] - nombre
    return nouveau
