def immeuble(x, y_sol):
    couleur, etages = couleur_aleatoire(), randint(0, 4)
    rdc(x, y_sol, couleur, couleur_aleatoire())
    for niveau in range(1, etages + 1):
        etage(x, y_sol, couleur, niveau)
    toit(x, y_sol, etages + 2)
