jeu1, jeu2 = genere_jeux()


def jouer_carte(jeu, sommet):
    carte, jeu1[sommet] = jeu1[sommet], None
    return carte, sommet - 1
