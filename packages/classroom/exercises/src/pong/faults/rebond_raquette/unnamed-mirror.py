def rebond_raquette(vx, vy, ecart):
    return -vx, vy
