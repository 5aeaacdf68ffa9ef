def rotation(m):
    return list(zip(*m))[::-1]
