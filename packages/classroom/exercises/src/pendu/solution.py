import random

POINTS = {
    "normaliser": 3,
    "mot_cache": 4,
    "nombre_erreurs": 3,
    "mot_trouve": 3,
    "mots_possibles": 3,
    "meilleure_lettre": 4,
}
RUNS = [
    ["mot_cache", "nombre_erreurs", "mot_trouve"],
    ["normaliser", "mots_possibles", "meilleure_lettre"],
]


def normaliser(texte):
    return "".join(ACCENTS.get(lettre, lettre) for lettre in texte.upper())


def mot_cache(mot, lettres):
    return "".join(lettre if lettre in lettres else "_" for lettre in mot)


def nombre_erreurs(mot, lettres):
    return len([lettre for lettre in lettres if lettre not in mot])


def mot_trouve(mot, lettres):
    return all(lettre in lettres for lettre in mot)


def mots_possibles(mots, motif, lettres):
    return [mot for mot in mots if mot_cache(mot, lettres) == motif]


def meilleure_lettre(mots, lettres):
    restantes = [lettre for lettre in ALPHABET if lettre not in lettres]
    return max(restantes, key=lambda lettre: sum(lettre in mot for mot in mots))


# Les tests cachés. Sans assert, chaque appel doit faire ce que fait le corrigé.


_MOTS = ["PILE", "FILE", "PIPE", "PILES", "ETE", "ANANAS", "BANANE", "CABANE", "ZOO", "WAGON", "A"]


def _parties():
    """Des mots et des lettres : aucune, toutes, toutes sauf une, puis au hasard."""
    parties = []
    for mot in _MOTS:
        siennes = sorted(set(mot))
        parties += [(mot, []), (mot, siennes), (mot, ["X", *siennes, "K"])]
        parties += [(mot, [autre for autre in siennes if autre != lettre]) for lettre in siennes]
        parties += [(mot, random.sample(ALPHABET, nombre)) for nombre in [3, 8, 20]]
    return parties


def test_normaliser():
    for texte in ["a", "PILE", "été", "Noël", "garçon", "ÎLE", "àâçéèêëîïôùûü", "ÀÂÇÉÈÊËÎÏÔÙÛÜ"]:
        normaliser(texte)


def test_mot_cache():
    for mot, lettres in _parties():
        mot_cache(mot, lettres)


def test_nombre_erreurs():
    for mot, lettres in _parties():
        nombre_erreurs(mot, lettres)


def test_mot_trouve():
    for mot, lettres in _parties():
        mot_trouve(mot, lettres)


def test_mots_possibles():
    mots_possibles(["PILE", "FILE"], "___E", ["E", "P"])
    mots_possibles(["PILE", "FILE"], "Z__", ["Z"])
    for mot, lettres in _parties():
        motif = "".join(lettre if lettre in lettres else "_" for lettre in mot)
        mots_possibles(list(_MOTS), motif, lettres)


def test_meilleure_lettre():
    cas = [(["AAAB", "BC"], []), (["ZOO", "ZUT"], []), (["ETE"], ["E"])]
    cas += [(random.sample(_MOTS, 5), random.sample("AEILNP", n % 4)) for n in range(40)]
    for mots, lettres in cas:
        scores = {x: sum(x in mot for mot in mots) for x in ALPHABET if x not in lettres}
        meilleures = [x for x in scores if scores[x] == max(scores.values())]
        assert meilleure_lettre(list(mots), list(lettres)) in meilleures
