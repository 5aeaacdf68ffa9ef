def dizaines_unites(nombre):
    return nombre // 10, nombre % 10


def en_binaire(nombre):
    bits = str(nombre % 2)
    while nombre > 1:
        nombre = nombre // 2
        bits = str(nombre % 2) + bits
    return bits


def en_dcb(chiffre):
    bits = en_binaire(chiffre)
    while len(bits) < 4:
        bits = "0" + bits
    return bits


def allume_lampes(heures, minutes, secondes):
    colonnes = []
    for nombre in (heures, minutes, secondes):
        for chiffre in dizaines_unites(nombre):
            colonnes.append([bit == "1" for bit in en_dcb(chiffre)])
    return colonnes


def lire_heure(colonnes):
    chiffres = [8 * a + 4 * b + 2 * c + d for a, b, c, d in colonnes]
    heures, minutes, secondes = [10 * chiffres[i] + chiffres[i + 1] for i in (0, 2, 4)]
    if max(chiffres) > 9 or heures > 23 or minutes > 59 or secondes > 59:
        return None
    return heures, minutes, secondes
