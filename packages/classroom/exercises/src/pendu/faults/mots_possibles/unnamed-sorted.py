def mots_possibles(mots, motif, lettres):
    possibles = []
    for mot in mots:
        if mot_cache(mot, lettres) == motif:
            possibles.append(mot)
    return sorted(possibles)
