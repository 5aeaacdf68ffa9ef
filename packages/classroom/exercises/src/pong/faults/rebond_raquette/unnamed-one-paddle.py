def rebond_raquette(vx, vy, ecart):
    return -abs(vx), 4 * ecart
