def genere_jeux():
    shuffle(jeu_complet)
    return [[jeu_complet.pop() for _ in range(16)] + [None] * 16 for _ in range(2)]
