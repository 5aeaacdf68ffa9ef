def fenetre_balcon(x, y):
    plein(x, y, 30, 50, "azure")
