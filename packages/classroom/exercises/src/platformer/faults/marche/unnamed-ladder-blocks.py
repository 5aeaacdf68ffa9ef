def marche(niveau, ligne, colonne, sens):
    return colonne + sens if case(niveau, ligne, colonne + sens) == "." else colonne
