def dizaines_unites(n):
    return n / 10, n % 10
