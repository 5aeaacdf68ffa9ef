def rotation(m):
    m.reverse()
    return list(zip(*m))
