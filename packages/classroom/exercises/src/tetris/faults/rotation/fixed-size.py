def rotation(m):
    return [[m[2 - j][i] for j in range(3)] for i in range(3)]
