def en_binaire(n):
    return bin(n)[:1:-1]
