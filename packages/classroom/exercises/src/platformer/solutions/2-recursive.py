def marche(n, l, c, s):
    return c if ("#" + n[l] + "#")[c + s + 1] == "#" else c + s


def tombe(n, l, c):
    if l == len(n):
        return -1
    if n[l][c] == "H" or (l + 1 < len(n) and n[l + 1][c] in "#H"):
        return l
    return tombe(n, l + 1, c)


def grimpe(n, l, c):
    return l - (l > 0 and n[l - 1][c] + n[l][c] in (".H", "HH"))


def saut(v, g, h=0):
    return [0] if h + v <= 0 else [h + v] + saut(v - g, g, h + v)


def chemin_bombe(n, l, c, s, chute=False):
    if l == len(n) or c in (-1, len(n[0])) or n[l][c] == "#":
        return []
    if l + 1 < len(n) and n[l + 1][c] in "#H":
        s *= -1 if chute else 1
        return [(l, c)] + chemin_bombe(n, l, c + s, s)
    return [(l, c)] + chemin_bombe(n, l + 1, c, s, True)


def bilan(vies, touche, princesse):
    reste = vies - int(touche)
    return [reste, ["en cours", "gagne"][princesse] if reste else "perdu"]
