def grimpe(niveau, ligne, colonne):
    return ligne - 1 if ligne > 0 and niveau[ligne][colonne] == "H" else ligne
