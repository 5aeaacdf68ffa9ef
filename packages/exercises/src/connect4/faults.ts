import { fault } from '../fault';

export const faults = [
  fault(
    'shared-rows',
    `
def genere_grille():
    return [[0] * 7] * 6`,
  ),
  fault(
    'last-column-skipped',
    `
def affiche_grille(grille):
    print("1 2 3 4 5 6 7")
    for ligne in grille:
        print(*ligne[:6])`,
  ),
  fault(
    'argument-destroyed',
    `
def affiche_grille(grille):
    print("1 2 3 4 5 6 7")
    while grille:
        print(*grille.pop(0))`,
  ),
  fault(
    'top-row-skipped',
    `
def est_jouable(grille, colonne):
    for ligne in range(5, 0, -1):
        if grille[ligne][colonne] == 0:
            return ligne
    return -1`,
  ),
  fault(
    'global-for-parameter',
    `
plateau = genere_grille()
def est_jouable(grille, colonne):
    return [ligne[colonne] for ligne in plateau].count(0) - 1`,
  ),
  fault(
    'row-zero-false',
    `
def place_pion(grille, joueur, colonne):
    ligne = est_jouable(grille, colonne)
    if ligne > 0:
        grille[ligne][colonne] = joueur
    return grille, ligne`,
  ),
  fault(
    'full-column-accepted',
    `
def place_pion(grille, joueur, colonne):
    ligne = est_jouable(grille, colonne)
    grille[ligne][colonne] = joueur
    return grille, ligne`,
  ),
  fault(
    'count-not-reset',
    `
def alignement_ligne(grille, ligne, joueur):
    return grille[ligne].count(joueur) >= 4`,
  ),
  fault(
    'last-column-skipped',
    `
def alignement_ligne(grille, ligne, joueur):
    return quatre_de_suite(grille[ligne][:6], joueur)`,
  ),
  fault(
    'first-column-skipped',
    `
def alignement_ligne(grille, ligne, joueur):
    return quatre_de_suite(grille[ligne][1:], joueur)`,
  ),
  fault(
    'state-kept',
    `
suite = 0
def alignement_ligne(grille, ligne, joueur):
    global suite
    for case in grille[ligne]:
        suite = suite + 1 if case == joueur else 0
        if suite >= 4:
            return True
    return False`,
  ),
  fault(
    'bottom-row-skipped',
    `
def alignement_colonne(grille, colonne, joueur):
    return quatre_de_suite([grille[l][colonne] for l in range(5)], joueur)`,
  ),
  fault(
    'print-instead-of-return',
    `
def alignement_colonne(grille, colonne, joueur):
    print(quatre_de_suite([ligne[colonne] for ligne in grille], joueur))`,
  ),
  fault(
    'diagonal-end-skipped',
    `
def alignement_descendant(grille, ligne, colonne, joueur):
    cases = [grille[l][l + colonne - ligne] for l in range(6) if 0 <= l + colonne - ligne < 7]
    return quatre_de_suite(cases[:-1], joueur)`,
  ),
  fault(
    'outside-grid',
    `
def alignement_descendant(grille, ligne, colonne, joueur):
    cases = [grille[l][l + colonne - ligne] for l in range(6) if 0 <= l + colonne - ligne]
    return quatre_de_suite(cases, joueur)`,
  ),
  fault(
    'negative-index',
    `
def alignement_ascendant(grille, ligne, colonne, joueur):
    cases = [grille[ligne + colonne - c][c] for c in range(7) if -6 <= ligne + colonne - c < 6]
    return quatre_de_suite(cases, joueur)`,
  ),
];
