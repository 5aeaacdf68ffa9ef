def genere_jeux():
    shuffle(jeu_complet)
    return jeu_complet[:16] + [None] * 16, jeu_complet[15:31] + [None] * 16
