VALEURS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "V", "D", "R", "A"]
COULEURS = ["Carreau", "Coeur", "Pique", "Trèfle"]
JEU_DE_52 = [(valeur, couleur) for couleur in COULEURS for valeur in VALEURS]
