VALEURS = ["7", "8", "9", "D", "J", "Q", "K", "A"]
COULEURS = ["Carreau", "Coeur", "Pique", "Trèfle"]
jeu_complet = [(valeur, couleur) for couleur in COULEURS for valeur in VALEURS]
