def rebond_mur(y, vy):
    return -vy if y <= 5 or y >= 395 else vy
