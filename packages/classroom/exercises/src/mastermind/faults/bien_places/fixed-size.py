def bien_places(a, b):
    return sum(a[i] == b[i] for i in range(4))
