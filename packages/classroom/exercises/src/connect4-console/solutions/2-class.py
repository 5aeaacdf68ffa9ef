import random

LETTRES = "ABCDEFG"


class CoupInterdit(Exception):
    pass


class Partie:
    def __init__(self, noms):
        self.joueurs = list(zip(noms, "🔴🟡"))
        random.shuffle(self.joueurs)
        self.piles = {lettre: [] for lettre in LETTRES}
        self.cases = {}

    def __str__(self):
        lignes = ["".join(self.cases.get((x, y), "⚪") for x in range(7)) for y in range(6)]
        return "\n".join([*reversed(lignes), " ".join(LETTRES)])

    def lacher(self, lettre, pion):
        if lettre not in self.piles or len(self.piles[lettre]) == 6:
            raise CoupInterdit
        case = (LETTRES.index(lettre), len(self.piles[lettre]))
        self.piles[lettre].append(pion)
        self.cases[case] = pion
        return case

    def suite(self, x, y, dx, dy):
        if self.cases.get((x + dx, y + dy)) != self.cases[x, y]:
            return 0
        return 1 + self.suite(x + dx, y + dy, dx, dy)

    def jouer(self):
        while len(self.cases) < 42:
            nom, pion = self.joueurs[len(self.cases) % 2]
            print(self)
            try:
                x, y = self.lacher(input(f"{nom} {pion} > ").strip().upper(), pion)
            except CoupInterdit:
                input("Coup impossible. Appuie sur Entrée.")
                continue
            for dx, dy in (1, 0), (0, 1), (1, 1), (1, -1):
                if self.suite(x, y, dx, dy) + self.suite(x, y, -dx, -dy) >= 3:
                    return f"{self}\nBravo {nom} !"
        return f"{self}\nÉgalité."


noms = [input(f"Prénom du joueur {n} : ") for n in (1, 2)]
while True:
    print(Partie(noms).jouer())
    if input("Une autre partie (o/n) ? ") != "o":
        break
