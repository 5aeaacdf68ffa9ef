def mal_places(a, b):
    return sum(x != y and y in a for x, y in zip(a, b))
