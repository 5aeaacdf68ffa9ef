def en_dcb(n):
    return ("0" + en_binaire(n))[-4:]
