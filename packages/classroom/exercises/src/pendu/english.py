"""Hangman

A word is to be found by trying letters. Each letter that is not in the word is an error, and the
eighth loses the game.

`mot` is a string of capitals with no accent, such as `"PYTHON"`. `lettres` is the list of the
letters already tried, all different, such as `["E", "O"]`. No function changes the lists that it
is given."""

# normaliser
"""Returns the text in capitals, with no accent. It holds only letters, and its accented
ones, in capitals, are keys of `ACCENTS`."""

# mot_cache
"""Returns the word, with `_` in place of each letter that has not been tried."""

# nombre_erreurs
"""Returns how many of the letters tried are not in the word."""

# mot_trouve
"""Returns `True` if every letter of the word has been tried, and `False` otherwise."""

# mots_possibles
"""Now the computer guesses. Returns, in their order, those of `mots` that would show as
`motif` after these letters."""

# meilleure_lettre
"""Returns, among the letters that have not been tried, one of those that the most words
have. At least one word has such a letter."""

# partie
"""Once your functions are written, call `partie("window")` and have someone guess."""
