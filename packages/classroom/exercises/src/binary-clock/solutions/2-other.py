# Right in another style: Python's own conversions, recursion, and 0 and 1 for booleans.


def dizaines_unites(n):
    return [int(c) for c in f"{n:02}"]


def en_binaire(n):
    return str(n) if n < 2 else en_binaire(n >> 1) + str(n & 1)


def en_dcb(c):
    return format(c, "04b")


def allume_lampes(h, m, s):
    return tuple(tuple(map(int, en_dcb(int(c)))) for c in "%02d%02d%02d" % (h, m, s))


def lire_heure(lampes):
    texte = ""
    for colonne in lampes:
        texte += str(int("".join("1" if lampe else "0" for lampe in colonne), 2))
    if len(texte) == 6 and texte[:2] < "24" and texte[2] < "6" and texte[4] < "6":
        return [int(texte[:2]), int(texte[2:4]), int(texte[4:])]
