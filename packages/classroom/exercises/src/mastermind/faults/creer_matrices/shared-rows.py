def creer_matrices(n, p):
    return [[-1] * p] * (n + 1), [[-1] * p] * n
