import { fault } from '../fault';

const toCell = (result: string): string => `
def xy_vers_lc(x, y, ox, oy, cote, n):
    return ${result}`;

const toPoint = (result: string): string => `
def lc_vers_xy(l, c, ox, oy, cote, n):
    return ${result}`;

const collision = (condition: string): string => `
def collision(grille, piece, ligne, colonne):
    for l, cases in enumerate(piece, ligne):
        for c, bloc in enumerate(cases, colonne):
            if ${condition}:
                return True
    return False`;

export const faults = [
  fault('coordinates-swapped', toCell('(x - ox) // cote, n - 1 - (y - oy) // cote')),
  fault('row-off-by-one', toCell('n - (y - oy) // cote, (x - ox) // cote')),
  fault('not-rounded-down', toCell('n - 1 - (y - oy) / cote, (x - ox) / cote')),
  fault('rows-upside-down', toPoint('ox + c * cote, oy + l * cote')),
  fault('constant-for-parameter', `COTE = 25${toPoint('ox + c * COTE, oy + (n - 1 - l) * COTE')}`),
  fault(
    'anticlockwise',
    `
def rotation(m):
    return list(zip(*m))[::-1]`,
  ),
  fault(
    'transposed',
    `
def rotation(m):
    return list(zip(*m))`,
  ),
  fault(
    'argument-destroyed',
    `
def rotation(m):
    m.reverse()
    return list(zip(*m))`,
  ),
  fault(
    'shared-rows',
    `
def rotation(m):
    n = len(m)
    tournee = [[None] * n] * n
    for i in range(n):
        for j in range(n):
            tournee[j][n - 1 - i] = m[i][j]
    return tournee`,
  ),
  fault(
    'fixed-size',
    `
def rotation(m):
    return [[m[2 - j][i] for j in range(3)] for i in range(3)]`,
  ),
  fault(
    'above-not-free',
    collision(
      'bloc and not (0 <= l < len(grille) and 0 <= c < len(grille[0]) and not grille[l][c])',
    ),
  ),
  fault(
    'negative-index',
    collision('bloc and (c >= len(grille[0]) or l >= len(grille) or grille[l][c])'),
  ),
  fault(
    'free-cells-counted',
    collision(
      'not 0 <= c < len(grille[0]) or l >= len(grille) or l >= 0 and bloc and grille[l][c]',
    ),
  ),
  fault(
    'fixed-size',
    collision('bloc and (not 0 <= c < 10 or l >= 20 or l >= 0 and grille[l][c])'),
  ),
  fault(
    'shared-rows',
    `
def supprime_lignes(grille):
    gardees = [ligne for ligne in grille if None in ligne]
    return [[None] * len(grille[0])] * (len(grille) - len(gardees)) + gardees`,
  ),
  fault(
    'rows-not-replaced',
    `
def supprime_lignes(grille):
    return [ligne for ligne in grille if None in ligne]`,
  ),
  fault(
    'top-row-skipped',
    `
def supprime_lignes(grille):
    for i in range(1, len(grille)):
        if None not in grille[i]:
            grille.insert(0, [None] * len(grille.pop(i)))
    return grille`,
  ),
  fault(
    'full-row-left',
    `
def supprime_lignes(grille):
    for i in range(len(grille) - 1, -1, -1):
        if None not in grille[i]:
            grille.insert(0, [None] * len(grille.pop(i)))
    return grille`,
  ),
];
