def nombre_erreurs(mot, lettres):
    erreurs = 0
    for lettre in mot:
        if lettre not in lettres:
            erreurs = erreurs + 1
    return erreurs
