def allume_lampes(h, m, s):
    return [[bool(bit) for bit in en_dcb(c)] for n in (h, m, s) for c in dizaines_unites(n)]
