def collision(serpent):
    for i in range(1, len(serpent)):
        if serpent[i] == serpent[0]:
            return True
    return False
