def normaliser(texte):
    resultat = ""
    for lettre in texte:
        if lettre in ACCENTS:
            resultat = resultat + ACCENTS[lettre]
        else:
            resultat = resultat + lettre
    return resultat
