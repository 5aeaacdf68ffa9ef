def nombre_coups(n):
    if n == 0:
        return 0
    return 2**n
