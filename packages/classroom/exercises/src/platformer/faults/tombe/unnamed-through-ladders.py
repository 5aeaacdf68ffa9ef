def tombe(niveau, ligne, colonne):
    while ligne < len(niveau) and case(niveau, ligne + 1, colonne) != "#":
        ligne += 1
    return ligne if ligne < len(niveau) else -1
