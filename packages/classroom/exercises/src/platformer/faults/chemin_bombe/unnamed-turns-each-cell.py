def chemin_bombe(niveau, ligne, colonne, sens):
    cases = []
    while case(niveau, ligne, colonne) in ".H":
        cases.append((ligne, colonne))
        if case(niveau, ligne + 1, colonne) in "#H":
            colonne += sens
        else:
            ligne, sens = ligne + 1, -sens
    return cases
