def partie():
    return "joueur 1"
