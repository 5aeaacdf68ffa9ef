def bilan(grille, pion):
    if a_gagne(grille, pion):
        return f"Le joueur {pion} a gagné !"
    if grille[0][0] != ".":
        return "Match nul."
    return None
