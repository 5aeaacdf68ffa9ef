def partie():
    jeux, sommets = genere_jeux(), [15, 15]
    while min(sommets) >= 0:
        carte1, sommets[0] = jouer_carte(jeux[0], sommets[0])
        carte2, sommets[1] = jouer_carte(jeux[1], sommets[1])
        forte = comparer_cartes(carte1, carte2)
        if forte is not None:
            j = 0 if forte == carte1 else 1
            sommets[j] = inserer_carte(jeux[j], forte, sommets[j])
    return "joueur 1" if sommets[0] >= 0 else "joueur 2"
