def sommet(pile):
    return min(pile, default=1000)


def creer_tours(n):
    return dict(C=[], B=[], A=sorted(range(1, n + 1), reverse=True))


def coup_valide(jeu, de, vers):
    return sommet(jeu[de]) < sommet(jeu[vers])


def deplacer(jeu, de, vers):
    if coup_valide(jeu, de, vers):
        jeu[vers] = jeu[vers] + jeu[de][-1:]
        jeu[de] = jeu[de][:-1]


def est_gagne(jeu):
    return not (jeu["A"] or jeu["B"])


def hanoi(n, a, b, c):
    coups, a_faire = [], [(n, a, b, c)]
    while a_faire:
        k, a, b, c = a_faire.pop()
        if k == 1:
            coups.append([a, c])
        elif k > 1:
            a_faire += [(k - 1, b, a, c), (1, a, b, c), (k - 1, a, c, b)]
    return coups


def nombre_coups(n):
    return (1 << n) - 1


def rassembler(jeu, n, but):
    place = {disque: nom for nom in jeu for disque in jeu[nom]}
    coups = []
    for disque in range(n, 0, -1):
        if place[disque] != but:
            (autre,) = set("ABC") - {place[disque], but}
            coups = [[place[disque], but]] + hanoi(disque - 1, autre, place[disque], but) + coups
            but = autre
    return coups


print(hanoi(int(input("Combien de disques ? ")), "A", "B", "C"))
