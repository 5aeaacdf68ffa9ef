def en_dcb(n):
    return en_binaire(n).ljust(4, "0")
