"""Hangman

A word is to be found by trying letters. Each letter that is not in the word is an error, and the
eighth loses the game.

`mot` is a string of capitals with no accent, such as `"PYTHON"`. `lettres` is the list of the
letters already tried, all different, such as `["E", "O"]`. No function changes the lists that it
is given."""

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
    """Returns the text in capitals, with no accent. It holds only letters, and its accented
    ones, in capitals, are keys of `ACCENTS`.

    >>> normaliser("Élève")
    'ELEVE'
    """
    ...


def mot_cache(mot, lettres):
    """Returns the word, with `_` in place of each letter that has not been tried.

    >>> mot_cache("BANANE", ["A", "S", "B"])
    'BA_A__'
    """
    ...


def nombre_erreurs(mot, lettres):
    """Returns how many of the letters tried are not in the word.

    >>> nombre_erreurs("BANANE", ["A", "S", "B"])
    1
    """
    ...


def mot_trouve(mot, lettres):
    """Returns `True` if every letter of the word has been tried, and `False` otherwise.

    >>> mot_trouve("ETE", ["T", "A", "E"])
    True
    """
    ...


def mots_possibles(mots, motif, lettres):
    """Now the computer guesses. Returns, in their order, those of `mots` that would show as
    `motif` after these letters.

    >>> mots_possibles(["PILE", "FILE", "PIPE", "PILES"], "P___", ["P"])
    ['PILE']
    """
    ...


def meilleure_lettre(mots, lettres):
    """Returns, among the letters that have not been tried, one of those that the most words
    have. At least one word has such a letter.

    >>> meilleure_lettre(["ANANAS", "BUS", "SEL"], ["E"])
    'S'
    """
    ...


def partie(mot):
    """Once your functions are written, call `partie("window")` and have someone guess."""
    mot = normaliser(mot)
    lettres = []
    while not mot_trouve(mot, lettres) and nombre_erreurs(mot, lettres) < ERREURS_MAX:
        print(mot_cache(mot, lettres), nombre_erreurs(mot, lettres), "/", ERREURS_MAX)
        lettre = normaliser(input("Lettre ? "))
        if len(lettre) == 1 and lettre in ALPHABET and lettre not in lettres:
            lettres.append(lettre)
    print("Gagné !" if mot_trouve(mot, lettres) else "Pendu !", mot)
