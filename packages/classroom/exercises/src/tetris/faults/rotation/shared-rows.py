def rotation(m):
    n = len(m)
    tournee = [[None] * n] * n
    for i in range(n):
        for j in range(n):
            tournee[j][n - 1 - i] = m[i][j]
    return tournee
