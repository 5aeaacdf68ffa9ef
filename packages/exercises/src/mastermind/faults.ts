import { fault } from '../fault';

const returning = (signature: string, result: string): string => `
def ${signature}:
    return ${result}`;

const choosing = (body: string): string => `
def choisircouleur(matJ, ligne, couleur):
    pions = matJ[ligne]
    ${body}
    return -1 not in pions`;

const answering = (marks: string): string => `
def feedback(matJ, matR, ligne):
    secret, essai = matJ[-1], matJ[ligne]
    noirs, blancs = bien_places(secret, essai), mal_places(secret, essai)
    ${marks}
    matR[ligne][:len(marques)] = marques
    return noirs == len(secret)`;

const [MATRICES, BLACK, WHITE] = ['creer_matrices(n, p)', 'bien_places(a, b)', 'mal_places(a, b)'];

export const faults = [
  fault('shared-rows', returning(MATRICES, '[[-1] * p] * (n + 1), [[-1] * p] * n')),
  fault(
    'secret-row-missing',
    returning(MATRICES, '[[[-1] * p for _ in range(n)] for matrice in range(2)]'),
  ),
  fault('full-row-accepted', choosing('pions[pions.index(-1)] = couleur')),
  fault('every-hole-filled', choosing('pions[:] = [couleur if p == -1 else p for p in pions]')),
  fault(
    'colour-zero-empty',
    choosing(`for i in range(len(pions)):
        if pions[i] <= 0:
            pions[i] = couleur
            break`),
  ),
  fault('last-peg-skipped', returning(BLACK, 'sum(a[i] == b[i] for i in range(len(a) - 1))')),
  fault('fixed-size', returning(BLACK, 'sum(a[i] == b[i] for i in range(4))')),
  fault(
    'global-for-parameter',
    `code = [0, 1, 2, 5]${returning(BLACK, 'sum(x == y for x, y in zip(code, b))')}`,
  ),
  fault(
    'well-placed-counted',
    returning(WHITE, 'sum(min(a.count(c), b.count(c)) for c in set(b))'),
  ),
  fault(
    'duplicates-counted-twice',
    returning(WHITE, 'sum(x != y and y in a for x, y in zip(a, b))'),
  ),
  fault('duplicates-miscounted', returning(WHITE, 'len(set(a) & set(b)) - bien_places(a, b)')),
  fault(
    'argument-destroyed',
    `
def mal_places(secret, essai):
    noirs, longueur = bien_places(secret, essai), len(secret)
    for couleur in essai:
        if couleur in secret:
            secret.remove(couleur)
    return longueur - len(secret) - noirs`,
  ),
  fault('marks-out-of-order', answering('marques = [1] * blancs + [0] * noirs')),
  fault(
    'duplicates-counted-twice',
    answering(
      'marques = [0] * noirs + [1 for s, e in zip(secret, essai) if s != e and e in secret]',
    ),
  ),
];
