def mal_places(a, b):
    return len(set(a) & set(b)) - bien_places(a, b)
