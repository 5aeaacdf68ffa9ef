def lire_heure(colonnes):
    chiffres = [a + 2 * b + 4 * c + 8 * d for a, b, c, d in colonnes]
    h, m, s = [10 * chiffres[i] + chiffres[i + 1] for i in (0, 2, 4)]
    if max(chiffres) < 10 and h < 24 and max(m, s) < 60:
        return h, m, s
