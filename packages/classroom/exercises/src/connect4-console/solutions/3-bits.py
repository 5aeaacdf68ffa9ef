def dessin(pions):
    def case(bit):
        return "#" if pions[0] >> bit & 1 else "@" if pions[1] >> bit & 1 else "-"

    return "\n".join("".join(case(7 * c + h) for c in range(7)) for h in range(5, -1, -1))


def quatre(bits):
    return any(bits & bits >> n & bits >> 2 * n & bits >> 3 * n for n in (1, 6, 7, 8))


def tour(pions, hauteurs, joueur):
    try:
        c = int(input("(0-6) "))
        assert 0 <= c < 7 and hauteurs[c] < 6
    except (ValueError, AssertionError):
        print("Non.")
        return tour(pions, hauteurs, joueur)
    pions[joueur] |= 1 << 7 * c + hauteurs[c]
    hauteurs[c] += 1
    print(dessin(pions))
    if quatre(pions[joueur]):
        return "Victoire de " + "#@"[joueur]
    if sum(hauteurs) == 42:
        return "Personne ne gagne"
    return tour(pions, hauteurs, 1 - joueur)


while True:
    print(tour([0, 0], [0] * 7, 0))
