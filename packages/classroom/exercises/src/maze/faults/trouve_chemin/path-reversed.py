def trouve_chemin(passages, depart, arrivee):
    chemins = [[depart]]
    for chemin in chemins:
        if chemin[-1] == arrivee:
            return chemin[::-1]
        chemins += [
            chemin + [b]
            for a, b in passages + [p[::-1] for p in passages]
            if a == chemin[-1] and b not in chemin
        ]
