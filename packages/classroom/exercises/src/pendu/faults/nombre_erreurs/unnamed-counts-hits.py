def nombre_erreurs(mot, lettres):
    erreurs = 0
    for lettre in lettres:
        if lettre in mot:
            erreurs = erreurs + 1
    return erreurs
