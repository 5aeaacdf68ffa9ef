"""Une fenêtre pour votre Pong / A window for your Pong

Placez ce fichier à côté de pong.py, puis lancez-le : il appelle vos fonctions à chaque image.
Le joueur de gauche a les touches E et D, celui de droite les flèches. Espace sert la balle.

Put this file beside pong.py, then run it: it calls your functions at each frame.
The left player has the keys E and D, the right one the arrows. Space serves the ball.
"""

import importlib
import random
import tkinter
from types import ModuleType


class FenetrePong:
    TOUCHES = [("e", "d"), ("up", "down")]
    MILLISECONDES = 20

    def __init__(self, regles: ModuleType) -> None:
        self.regles = regles
        self.racine = tkinter.Tk()
        self.racine.title("Pong")
        self.racine.resizable(False, False)
        self.toile = tkinter.Canvas(
            self.racine, width=regles.LARGEUR, height=regles.HAUTEUR, highlightthickness=0
        )
        self.toile.configure(background="#14181f")
        self.toile.pack()
        self.enfoncees: set[str] = set()
        self.racine.bind("<KeyPress>", lambda e: self.enfoncees.add(e.keysym.lower()))
        self.racine.bind("<KeyRelease>", lambda e: self.enfoncees.discard(e.keysym.lower()))
        self.racine.bind("<FocusOut>", lambda e: self.enfoncees.clear())
        self.racine.bind("<space>", self.servir)
        self.x_raquettes = [20, regles.LARGEUR - 20]
        self.y_raquettes = [regles.HAUTEUR / 2] * 2
        self.scores = (0, 0)
        self.centrer()
        self.animer()

    def centrer(self) -> None:
        self.x, self.y = self.regles.LARGEUR / 2, self.regles.HAUTEUR / 2
        self.vx = self.vy = 0

    def servir(self, touche: tkinter.Event) -> None:
        if self.vx == 0:
            self.vx, self.vy = random.choice([-5, 5]), random.choice([-2, -1, 1, 2])

    def animer(self) -> None:
        for cote, (haut, bas) in enumerate(self.TOUCHES):
            sens = (bas in self.enfoncees) - (haut in self.enfoncees)
            self.y_raquettes[cote] = self.regles.deplace_raquette(self.y_raquettes[cote], sens)
        self.avancer()
        self.dessiner()
        self.racine.after(self.MILLISECONDES, self.animer)

    def avancer(self) -> None:
        regles = self.regles
        self.x, self.y = regles.deplace_balle(self.x, self.y, self.vx, self.vy)
        self.vy = regles.rebond_mur(self.y, self.vy)
        visee = 0 if self.vx < 0 else 1
        x, y = self.x_raquettes[visee], self.y_raquettes[visee]
        if regles.touche_raquette(self.x, self.y, x, y):
            ecart = (self.y - y) / (regles.HAUTEUR_RAQUETTE / 2 + regles.RAYON)
            vx, vy = regles.rebond_raquette(self.vx, self.vy, ecart)
            # Plus rapide, elle traverserait la raquette / Any faster, it would skip the paddle
            frein = max(1, abs(vx) / (regles.LARGEUR_RAQUETTE + 2 * regles.RAYON))
            self.vx, self.vy = vx / frein, vy / frein
        scores = tuple(regles.marque_point(self.x, *self.scores))
        if scores != self.scores:
            self.scores = scores
            self.centrer()

    def dessiner(self) -> None:
        regles, toile, milieu = self.regles, self.toile, self.regles.LARGEUR / 2
        toile.delete("all")
        toile.create_line(milieu, 0, milieu, regles.HAUTEUR, fill="gray40", dash=(6, 6))
        for x, score in zip((milieu - 60, milieu + 60), self.scores):
            toile.create_text(x, 40, text=score, fill="white", font=("Courier", 32, "bold"))
        for x, y in zip(self.x_raquettes, self.y_raquettes):
            self.rectangle(x, y, regles.LARGEUR_RAQUETTE / 2, regles.HAUTEUR_RAQUETTE / 2)
        self.rectangle(self.x, self.y, regles.RAYON, regles.RAYON)

    def rectangle(self, x: float, y: float, dx: float, dy: float) -> None:
        self.toile.create_rectangle(x - dx, y - dy, x + dx, y + dy, fill="white", width=0)


if __name__ == "__main__":
    # Le nom de votre fichier, sans .py / The name of your file, without .py
    FenetrePong(importlib.import_module("pong")).racine.mainloop()
