def en_binaire(n):
    return int(bin(n)[2:])
