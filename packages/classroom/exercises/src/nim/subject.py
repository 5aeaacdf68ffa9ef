"""Jeu de Nim

Des allumettes sont réparties en tas. À son tour, un joueur en prend autant
qu’il veut, au moins une, dans un seul tas. Celui qui prend la dernière a
gagné.

`tas` est la liste des nombres d’allumettes de chaque tas, comme `[3, 4, 5]`.
Le coup `(i, nombre)` prend `nombre` allumettes dans `tas[i]`. Aucune fonction
ne modifie la liste qu’elle reçoit."""


def afficher(tas):
    """Affiche chaque tas, après son numéro."""
    for i in range(len(tas)):
        print(i, ":", "| " * tas[i])


def coup_valide(tas, i, nombre):
    """Renvoie `True` si le tas numéro `i` existe et qu’on peut y prendre ce
    nombre d’allumettes, et `False` sinon. Les tas sont numérotés à partir de
    0.

    >>> coup_valide([3, 4, 5], 1, 4)
    True
    >>> coup_valide([3, 4, 5], -1, 2)
    False
    """
    ...


def retirer(tas, i, nombre):
    """Renvoie une nouvelle liste : les tas après ce coup, qui est valide. Un
    tas vide y reste.

    >>> retirer([3, 4, 5], 1, 4)
    [3, 0, 5]
    """
    ...


def partie_finie(tas):
    """Renvoie `True` s’il ne reste aucune allumette, et `False` sinon.

    >>> partie_finie([0, 2, 0])
    False
    """
    ...


def coups_possibles(tas):
    """Renvoie la liste de tous les coups valides, par `i` croissant, puis par
    `nombre` croissant.

    >>> coups_possibles([2, 0, 1])
    [(0, 1), (0, 2), (2, 1)]
    """
    ...


def coup_ordinateur(allumettes):
    """Dans cette variante, il n’y a qu’un tas, qui n’est pas vide, et l’on y
    prend 1, 2 ou 3 allumettes. On est sûr de gagner en laissant toujours un
    multiple de 4. Renvoie le nombre d’allumettes à prendre pour cela ou, si
    c’est impossible, un nombre permis de votre choix.

    >>> coup_ordinateur(10)
    2
    """
    ...


def somme_nim(tas):
    """Renvoie la somme de Nim : on écrit les tailles des tas en binaire, et
    on les additionne colonne par colonne, sans retenue. C’est leur « ou
    exclusif ». Ainsi, 011, 100 et 101 donnent 010.

    >>> somme_nim([3, 4, 5])
    2
    """
    ...


def choisir_coup(tas):
    """On est sûr de gagner en laissant toujours une somme de Nim nulle.
    Renvoie un coup `(i, nombre)` qui y parvient ou, s’il n’y en a pas, un
    coup valide de votre choix. Il reste au moins une allumette.

    >>> choisir_coup([3, 4, 5])
    (0, 2)
    """
    ...


def partie(tas):
    """Une fois vos fonctions écrites, appelez `partie([3, 4, 5])` pour
    affronter l’ordinateur."""
    mon_tour = True
    while not partie_finie(tas):
        if mon_tour:
            afficher(tas)
            i, nombre = int(input("Tas ? ")), int(input("Combien ? "))
        else:
            i, nombre = choisir_coup(tas)
        if coup_valide(tas, i, nombre):
            tas = retirer(tas, i, nombre)
            mon_tour = not mon_tour
    print("Perdu." if mon_tour else "Gagné !")
