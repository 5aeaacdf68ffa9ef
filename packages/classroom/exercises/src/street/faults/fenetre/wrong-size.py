def fenetre(x, y):
    rectangle(x, y + 20, 30, 28, 236, 248, 255)
