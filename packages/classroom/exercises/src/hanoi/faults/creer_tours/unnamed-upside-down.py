def creer_tours(n):
    tours = {"A": [], "B": [], "C": []}
    for i in range(n):
        tours["A"].append(i + 1)
    return tours
