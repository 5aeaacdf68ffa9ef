import random

VALEURS = ["7", "8", "9", "10", "V", "D", "R", "A"]
COULEURS = ["Carreau", "Coeur", "Pique", "Trèfle"]
JEU_DE_32 = [(valeur, couleur) for couleur in COULEURS for valeur in VALEURS]
