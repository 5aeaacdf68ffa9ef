def est_gagne(tours):
    return len(tours["A"]) == 0
