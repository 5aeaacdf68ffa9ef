ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
ERREURS_MAX = 8
ACCENTS = {
    "À": "A",
    "Â": "A",
    "Ç": "C",
    "É": "E",
    "È": "E",
    "Ê": "E",
    "Ë": "E",
    "Î": "I",
    "Ï": "I",
    "Ô": "O",
    "Ù": "U",
    "Û": "U",
    "Ü": "U",
}


def normaliser(texte):
    resultat = ""
    for lettre in texte.upper():
        if lettre in ACCENTS:
            resultat = resultat + ACCENTS[lettre]
        else:
            resultat = resultat + lettre
    return resultat


def mot_cache(mot, lettres):
    resultat = ""
    for lettre in mot:
        if lettre in lettres:
            resultat = resultat + lettre
        else:
            resultat = resultat + "_"
    return resultat


def nombre_erreurs(mot, lettres):
    erreurs = 0
    for lettre in lettres:
        if lettre not in mot:
            erreurs = erreurs + 1
    return erreurs


def mot_trouve(mot, lettres):
    for lettre in mot:
        if lettre not in lettres:
            return False
    return True


def mots_possibles(mots, motif, lettres):
    possibles = []
    for mot in mots:
        if mot_cache(mot, lettres) == motif:
            possibles.append(mot)
    return possibles


def meilleure_lettre(mots, lettres):
    meilleure = None
    record = 0
    for lettre in ALPHABET:
        nombre = 0
        for mot in mots:
            if lettre in mot:
                nombre = nombre + 1
        if lettre not in lettres and nombre > record:
            meilleure = lettre
            record = nombre
    return meilleure
