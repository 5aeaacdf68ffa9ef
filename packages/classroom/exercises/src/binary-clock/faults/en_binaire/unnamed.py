def en_binaire(n):
    bits = []
    while n > 0:
        bits.append(str(n % 2))
    return "".join(reversed(bits)) or "0"
