def deplace_balle(x, y, vx, vy):
    return x + vx, y - vy
