def mal_places(secret, essai):
    noirs, longueur = bien_places(secret, essai), len(secret)
    for couleur in essai:
        if couleur in secret:
            secret.remove(couleur)
    return longueur - len(secret) - noirs
