def meilleure_lettre(mots, lettres):
    meilleure = None
    record = 0
    for lettre in ALPHABET:
        nombre = 0
        for mot in mots:
            if lettre in mot:
                nombre = nombre + 1
        if nombre > record:
            meilleure = lettre
            record = nombre
    return meilleure
