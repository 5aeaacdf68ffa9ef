def dizaines_unites(n):
    return int(str(n)[0]), int(str(n)[1])
