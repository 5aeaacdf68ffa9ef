"""Une fenêtre pour votre Puissance 4 / A window for your Connect Four

Placez ce fichier à côté de connect4.py, puis lancez-le : il appelle vos fonctions. Un clic joue
dans une colonne, et le cadre prend la couleur du gagnant. Un autre clic relance alors la partie.
Dans connect4.py, mettez vos essais et votre boucle de jeu sous `if __name__ == "__main__":`.
Si vos joueurs ne sont pas 1 et 2, donnez-y leurs valeurs aux constantes ROUGE et JAUNE.
Toutes vos fonctions doivent numéroter les colonnes de la même façon.

Put this file beside connect4.py, then run it: it calls your functions. A click plays in a
column, and the frame takes the winner's colour. Another click then starts a new game.
In connect4.py, put your trials and your game loop under `if __name__ == "__main__":`.
If your players are not 1 and 2, give their values to its constants ROUGE and JAUNE.
All your functions must number the columns alike.
"""

import importlib
import tkinter
from types import ModuleType


class FenetrePuissance4:
    COTE = 70

    def __init__(self, regles: ModuleType) -> None:
        self.regles = regles
        self.rouge, self.jaune = getattr(regles, "ROUGE", 1), getattr(regles, "JAUNE", 2)
        # Vos colonnes partent-elles de 0 ou de 1 ? / Do your columns start from 0 or from 1?
        grille, ligne = regles.place_pion(regles.genere_grille(), self.rouge, 1)
        self.premiere = 0 if grille[ligne][0] == grille[ligne][2] else 1
        self.couleurs = {self.pion(self.rouge): "#d92b2b", self.pion(self.jaune): "#f9c81e"}
        self.racine = tkinter.Tk()
        self.racine.title("Puissance 4")
        self.racine.resizable(False, False)
        self.toile = tkinter.Canvas(
            self.racine, width=7 * self.COTE, height=7 * self.COTE, highlightthickness=0
        )
        self.toile.pack(padx=16, pady=16)
        self.toile.bind("<Button-1>", self.cliquer)
        self.toile.bind("<Motion>", self.viser)
        self.visee = 3
        self.commencer()

    def pion(self, joueur: object) -> object:
        grille, ligne = self.regles.place_pion(self.regles.genere_grille(), joueur, self.premiere)
        return grille[ligne][0]

    def commencer(self) -> None:
        self.grille = self.regles.genere_grille()
        self.joueur, self.gagnant, self.finie = self.rouge, None, False
        self.ligne_0_en_bas = self.regles.est_jouable(self.grille, self.premiere) == 0
        self.dessiner()

    def viser(self, souris: tkinter.Event) -> None:
        self.visee = max(0, min(souris.x // self.COTE, 6))
        self.dessiner()

    def cliquer(self, souris: tkinter.Event) -> None:
        self.viser(souris)
        if self.finie:
            self.commencer()
        elif self.a_de_la_place(self.visee):
            self.lacher(self.visee + self.premiere)
            self.dessiner()

    def a_de_la_place(self, indice: int) -> bool:
        ligne = self.regles.est_jouable(self.grille, indice + self.premiere)
        return ligne is not False and ligne in range(6)

    def lacher(self, colonne: int) -> None:
        regles, joueur = self.regles, self.joueur
        self.grille, ligne = regles.place_pion(self.grille, joueur, colonne)
        self.joueur = self.jaune if joueur == self.rouge else self.rouge
        reponses = [
            regles.alignement_ligne(self.grille, ligne, joueur),
            regles.alignement_colonne(self.grille, colonne, joueur),
            regles.alignement_descendant(self.grille, ligne, colonne, joueur),
            regles.alignement_ascendant(self.grille, ligne, colonne, joueur),
        ]
        if True in reponses or joueur in reponses:
            self.gagnant = joueur
        self.finie = self.gagnant is not None or not any(map(self.a_de_la_place, range(7)))

    def dessiner(self) -> None:
        fond = "white" if self.gagnant is None else self.couleurs[self.pion(self.gagnant)]
        self.racine.configure(background=fond)
        self.toile.configure(background=fond)
        self.toile.delete("all")
        bord = 7 * self.COTE
        self.toile.create_rectangle(0, self.COTE, bord, bord, fill="#1a54b3", width=0)
        if not self.finie:
            self.disque(0, self.visee, self.pion(self.joueur))
        lignes = self.grille[::-1] if self.ligne_0_en_bas else self.grille
        for rang, ligne in enumerate(lignes, start=1):
            for colonne, case in enumerate(ligne):
                self.disque(rang, colonne, case)

    def disque(self, rang: int, colonne: int, case: object) -> None:
        x, y, loin = colonne * self.COTE, rang * self.COTE, self.COTE - 6
        couleur = self.couleurs.get(case, "white")
        self.toile.create_oval(x + 6, y + 6, x + loin, y + loin, fill=couleur, width=0)


if __name__ == "__main__":
    # Le nom de votre fichier, sans .py / The name of your file, without .py
    FenetrePuissance4(importlib.import_module("connect4")).racine.mainloop()
