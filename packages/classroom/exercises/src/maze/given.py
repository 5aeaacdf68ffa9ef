DIRECTIONS = ["gauche", "droite", "bas", "haut"]


def montre(largeur, hauteur, passages):
    def mur(a, b, trait):
        ouvert = (a, b) in passages or (b, a) in passages
        return " " * len(trait) if ouvert else trait

    print("+--" * largeur + "+")
    for y in reversed(range(hauteur)):
        milieu, dessous = "|", "+"
        for x in range(largeur):
            milieu += "  " + mur((x, y), (x + 1, y), "|")
            dessous += mur((x, y), (x, y - 1), "--") + "+"
        print(milieu + "\n" + dessous)
