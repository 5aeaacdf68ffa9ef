def mot_trouve(mot, lettres):
    for lettre in mot:
        if lettre not in lettres:
            return False
        return True
