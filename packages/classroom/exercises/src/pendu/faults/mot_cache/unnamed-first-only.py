def mot_cache(mot, lettres):
    resultat = ""
    for lettre in mot:
        if lettre in lettres and lettre not in resultat:
            resultat = resultat + lettre
        else:
            resultat = resultat + "_"
    return resultat
