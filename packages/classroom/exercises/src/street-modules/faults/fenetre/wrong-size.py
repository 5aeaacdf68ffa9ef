def fenetre(x, y):
    plein(x, y + 20, 30, 40, "azure")
