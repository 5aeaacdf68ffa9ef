import unicodedata
from collections import Counter


def normaliser(texte):
    return unicodedata.normalize("NFD", texte).encode("ascii", "ignore").decode().upper()


def mot_cache(mot, lettres):
    for absente in set(mot) - set(lettres):
        mot = mot.replace(absente, "_")
    return mot


def nombre_erreurs(mot, lettres):
    return len(set(lettres) - set(mot))


def mot_trouve(mot, lettres):
    return "_" not in mot_cache(mot, lettres)


def mots_possibles(mots, motif, lettres):
    def convient(mot):
        paires = zip(mot, motif)
        return len(mot) == len(motif) and all(
            a not in lettres if b == "_" else a == b for a, b in paires
        )

    return list(filter(convient, mots))


def meilleure_lettre(mots, lettres):
    compte = Counter(x for mot in mots for x in set(mot) if x not in lettres)
    return max(compte, key=lambda x: (compte[x], x))
