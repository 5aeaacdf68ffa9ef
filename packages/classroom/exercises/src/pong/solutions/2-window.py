import tkinter as tk

fenetre = tk.Tk()


def deplace_balle(x, y, vx, vy):
    return [x + vx, y + vy]


def rebond_mur(y, vy):
    vers_le_mur = y <= 5 if vy < 0 else y >= 395
    return -vy if vers_le_mur else vy


def deplace_raquette(y, sens):
    return sorted([40, y + 7.5 * sens, 360])[1]


def touche_raquette(x, y, x_raquette, y_raquette):
    return -10 <= x - x_raquette <= 10 and -45 <= y - y_raquette <= 45


def rebond_raquette(vx, vy, ecart):
    return [-1.1 * vx, vy + 3 * ecart]


def marque_point(x, gauche, droite):
    return [gauche + int(x > 600), droite + int(x < 0)]


fenetre.mainloop()
