def bataille(carte1, carte2, sommet1, sommet2):
    posees = []
    while comparer_cartes(carte1, carte2) is None:
        for _ in range(2):
            carte1, sommet1 = jouer_carte(jeu1, sommet1)
            carte2, sommet2 = jouer_carte(jeu2, sommet2)
            posees += [carte1, carte2]
    gagnant = "joueur 1" if comparer_cartes(carte1, carte2) == carte1 else "joueur 2"
    return sommet1, sommet2, posees, gagnant
