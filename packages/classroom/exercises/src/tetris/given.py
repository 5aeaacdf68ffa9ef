PIECE_T = [
    [None, "T", None],
    ["T", "T", "T"],
    [None, None, None],
]


def montre(matrice):
    for ligne in matrice:
        print(*[case or "." for case in ligne])
