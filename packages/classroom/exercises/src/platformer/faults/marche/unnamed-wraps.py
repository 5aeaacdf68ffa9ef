def marche(niveau, ligne, colonne, sens):
    if colonne + sens < len(niveau[0]) and niveau[ligne][colonne + sens] != "#":
        return colonne + sens
    return colonne
