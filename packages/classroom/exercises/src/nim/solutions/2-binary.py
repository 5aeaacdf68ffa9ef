import random


def coup_valide(jeu, k, n):
    return [k, n] in coups_possibles(jeu)


def retirer(jeu, k, n):
    return jeu[:k] + [jeu[k] - n] + jeu[k + 1 :]


def partie_finie(jeu):
    return not any(jeu)


def coups_possibles(jeu):
    return [[k, n + 1] for k, taille in enumerate(jeu) for n in range(taille)]


def coup_ordinateur(reste):
    for n in (1, 2, 3):
        if (reste - n) % 4 == 0:
            return n
    return random.randint(1, 3)


def somme_nim(jeu):
    if partie_finie(jeu):
        return 0
    return sum(jeu) % 2 + 2 * somme_nim([taille // 2 for taille in jeu])


def choisir_coup(jeu):
    s = somme_nim(jeu)
    bons = [[k, t - (t ^ s)] for k, t in enumerate(jeu) if t ^ s < t]
    return random.choice(bons or coups_possibles(jeu))


print(choisir_coup([1, 3, 5, 7]))
