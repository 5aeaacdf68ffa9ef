def allume_lampes(h, m, s):
    colonnes = [[False] * 4] * 6
    for i, c in enumerate("%02d%02d%02d" % (h, m, s)):
        colonnes[i][:] = [bit == "1" for bit in en_dcb(int(c))]
    return colonnes
