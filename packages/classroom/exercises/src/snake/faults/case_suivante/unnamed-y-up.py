def case_suivante(case, direction):
    x, y = case
    dx, dy = direction
    return (x + dx, y - dy)
