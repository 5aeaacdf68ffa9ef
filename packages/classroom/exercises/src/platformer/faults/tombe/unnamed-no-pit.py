def tombe(niveau, ligne, colonne):
    while case(niveau, ligne, colonne) == case(niveau, ligne + 1, colonne) == ".":
        ligne += 1
    return ligne
