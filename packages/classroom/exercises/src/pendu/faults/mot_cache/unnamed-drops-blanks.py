def mot_cache(mot, lettres):
    resultat = ""
    for lettre in mot:
        if lettre in lettres:
            resultat = resultat + lettre
    return resultat
