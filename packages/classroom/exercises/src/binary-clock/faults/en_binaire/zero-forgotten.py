def en_binaire(n):
    return en_binaire(n // 2) + str(n % 2) if n else ""
