def mots_possibles(mots, motif, lettres):
    possibles = []
    for mot in mots:
        if mot_cache(mot, list(motif)) == motif:
            possibles.append(mot)
    return possibles
