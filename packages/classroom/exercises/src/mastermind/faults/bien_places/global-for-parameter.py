code = [0, 1, 2, 5]


def bien_places(a, b):
    return sum(x == y for x, y in zip(code, b))
