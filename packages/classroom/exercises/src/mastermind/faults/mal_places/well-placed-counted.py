def mal_places(a, b):
    return sum(min(a.count(c), b.count(c)) for c in set(b))
