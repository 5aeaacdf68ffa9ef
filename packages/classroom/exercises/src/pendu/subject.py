"""Jeu du pendu

Il faut trouver un mot en proposant des lettres. Chaque lettre qui n’est pas dans le mot est une
erreur, et la huitième fait perdre.

`mot` est une chaîne de majuscules sans accent, comme `"PYTHON"`. `lettres` est la liste des
lettres déjà proposées, toutes différentes, comme `["E", "O"]`. Aucune fonction ne modifie les
listes qu’elle reçoit."""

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
    """Renvoie le texte en majuscules et sans accent. Il ne contient que des lettres, et ses
    lettres accentuées sont, en majuscules, des clés de `ACCENTS`.

    >>> normaliser("Élève")
    'ELEVE'
    """
    ...


def mot_cache(mot, lettres):
    """Renvoie le mot, où chaque lettre qui n’a pas été proposée est remplacée par `_`.

    >>> mot_cache("BANANE", ["A", "S", "B"])
    'BA_A__'
    """
    ...


def nombre_erreurs(mot, lettres):
    """Renvoie le nombre de lettres proposées qui ne sont pas dans le mot.

    >>> nombre_erreurs("BANANE", ["A", "S", "B"])
    1
    """
    ...


def mot_trouve(mot, lettres):
    """Renvoie `True` si toutes les lettres du mot ont été proposées, et `False` sinon.

    >>> mot_trouve("ETE", ["T", "A", "E"])
    True
    """
    ...


def mots_possibles(mots, motif, lettres):
    """L’ordinateur devine à son tour. Renvoie, dans leur ordre, ceux des `mots` qui s’afficheraient
    comme `motif` après ces lettres.

    >>> mots_possibles(["PILE", "FILE", "PIPE", "PILES"], "P___", ["P"])
    ['PILE']
    """
    ...


def meilleure_lettre(mots, lettres):
    """Renvoie, parmi les lettres qui n’ont pas été proposées, une de celles qui figurent dans le
    plus grand nombre de mots. Au moins un mot contient une telle lettre.

    >>> meilleure_lettre(["ANANAS", "BUS", "SEL"], ["E"])
    'S'
    """
    ...


def partie(mot):
    """Une fois vos fonctions écrites, appelez `partie("fenêtre")` et faites deviner ce mot."""
    mot = normaliser(mot)
    lettres = []
    while not mot_trouve(mot, lettres) and nombre_erreurs(mot, lettres) < ERREURS_MAX:
        print(mot_cache(mot, lettres), nombre_erreurs(mot, lettres), "/", ERREURS_MAX)
        lettre = normaliser(input("Lettre ? "))
        if len(lettre) == 1 and lettre in ALPHABET and lettre not in lettres:
            lettres.append(lettre)
    print("Gagné !" if mot_trouve(mot, lettres) else "Pendu !", mot)
