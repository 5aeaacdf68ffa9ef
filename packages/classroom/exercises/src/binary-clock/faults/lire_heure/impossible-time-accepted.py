def lire_heure(colonnes):
    chiffres = [8 * a + 4 * b + 2 * c + d for a, b, c, d in colonnes]
    h, m, s = [10 * chiffres[i] + chiffres[i + 1] for i in (0, 2, 4)]
    if h < 24 and max(m, s) < 60:
        return h, m, s
