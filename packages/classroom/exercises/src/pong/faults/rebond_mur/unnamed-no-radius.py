def rebond_mur(y, vy):
    return -vy if (y <= 0 and vy < 0) or (y >= 400 and vy > 0) else vy
