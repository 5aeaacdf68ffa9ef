LARGEUR = 600
HAUTEUR = 400
RAYON = 5
LARGEUR_RAQUETTE = 10
HAUTEUR_RAQUETTE = 80


def deplace_balle(x, y, vx, vy):
    x = x + vx
    y = y + vy
    return (x, y)


def rebond_mur(y, vy):
    if (y <= RAYON and vy < 0) or (y >= HAUTEUR - RAYON and vy > 0):
        vy = -vy
    return vy


def deplace_raquette(y, sens):
    nouveau = y + 25 * sens
    if nouveau < 40 or nouveau > 360:
        return y
    return nouveau


def touche_raquette(x, y, x_raquette, y_raquette):
    if x + RAYON < x_raquette - 5 or x - RAYON > x_raquette + 5:
        return False
    return y_raquette - 40 <= y + RAYON and y - RAYON <= y_raquette + 40


def rebond_raquette(vx, vy, ecart):
    if ecart < -0.3:
        return (-vx, -4)
    if ecart > 0.3:
        return (-vx, 4)
    return (-vx, 0)


def marque_point(x, gauche, droite):
    if x < 0:
        droite += 1
    elif x > LARGEUR:
        gauche += 1
    return (gauche, droite)
