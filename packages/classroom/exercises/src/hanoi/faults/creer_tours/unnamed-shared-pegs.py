def creer_tours(n):
    vide = []
    tours = {"A": [], "B": vide, "C": vide}
    for i in range(n):
        tours["A"].append(n - i)
    return tours
