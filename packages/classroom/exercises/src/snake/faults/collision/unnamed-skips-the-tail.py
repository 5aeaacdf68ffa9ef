def collision(serpent):
    for i in range(1, len(serpent) - 1):
        if serpent[i] == serpent[0]:
            return True
    return not dans_terrain(serpent[0])
