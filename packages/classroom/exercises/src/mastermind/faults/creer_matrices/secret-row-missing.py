def creer_matrices(n, p):
    return [[[-1] * p for _ in range(n)] for matrice in range(2)]
