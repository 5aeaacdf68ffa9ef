def bien_places(a, b):
    return sum(a[i] == b[i] for i in range(len(a) - 1))
