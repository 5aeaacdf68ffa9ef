def mot_trouve(mot, lettres):
    for lettre in lettres:
        if lettre not in mot:
            return False
    return True
