def rebond_raquette(vx, vy, ecart):
    return -0.8 * vx, vy + ecart
