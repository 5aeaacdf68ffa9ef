import random

DIRECTIONS = ["gauche", "droite", "bas", "haut"]


def montre(largeur, hauteur, passages):
    def mur(a, b, trait):
        return " " * len(trait) if (a, b) in passages or (b, a) in passages else trait

    print("+--" * largeur + "+")
    for y in reversed(range(hauteur)):
        print("|" + "".join("  " + mur((x, y), (x + 1, y), "|") for x in range(largeur)))
        print("+" + "".join(mur((x, y), (x, y - 1), "--") + "+" for x in range(largeur)))
