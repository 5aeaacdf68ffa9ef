def rotation(m):
    return list(zip(*m))
