def inserer_carte(jeu, carte, sommet):
    for i in range(sommet + 1):
        jeu[i + 1] = jeu[i]
    jeu[0] = carte
    return sommet + 1
