def est_colonne(reponse):
    return reponse.isdigit() and int(reponse) <= 7
