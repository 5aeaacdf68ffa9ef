def bilan(grille, pion):
    if "." not in grille[0]:
        return "Match nul."
    if a_gagne(grille, pion):
        return f"Le joueur {pion} a gagné !"
    return None
