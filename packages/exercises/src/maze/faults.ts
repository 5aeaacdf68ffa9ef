import { fault } from '../fault';

const listing = (isInside: string, kept = ''): string => `
def directions_possibles(x, y, largeur, hauteur, visitees):
    voisines = {d: avancer(x, y, d) for d in ("gauche", "droite", "bas", "haut")}
    return [d for d, (i, j) in voisines.items() if (i, j) not in visitees and ${isInside}]${kept}`;

const exploring = (choice: string, back: string, visited = '[(0, 0)]'): string => `
def genere_labyrinthe(largeur, hauteur):
    passages, visitees, trajet = [], ${visited}, [(0, 0)]
    while trajet:
        directions = directions_possibles(*trajet[-1], largeur, hauteur, visitees)
        if directions:
            trajet.append(avancer(*trajet[-1], ${choice}))
            passages.append(trajet[-2:])
            visitees.append(trajet[-1])
        else:
            ${back}
    return passages`;

const inspecting = (result: string): string => `
def est_parfait(largeur, hauteur, passages):
    return ${result}`;

const searching = (passages: string, result: string): string => `
def trouve_chemin(passages, depart, arrivee):
    chemins = [[depart]]
    for chemin in chemins:
        if chemin[-1] == arrivee:
            return ${result}
        chemins += [chemin + [b] for a, b in ${passages} if a == chemin[-1] and b not in chemin]`;

const AT_RANDOM = 'random.choice(directions)';

export const faults = [
  fault(
    'y-downward',
    `
def avancer(x, y, d):
    return x + (d == "droite") - (d == "gauche"), y - (d == "haut") + (d == "bas")`,
  ),
  fault('first-direction-only', listing('0 <= i < largeur and 0 <= j < hauteur', '[:1]')),
  fault('outside-the-grid', listing('i < largeur and j < hauteur')),
  fault('up-test-wrong', listing('0 <= i < largeur and j >= 0 and (j <= y or x < hauteur - 1)')),
  fault('cells-unreached', exploring(AT_RANDOM, 'break')),
  fault('loop-opened', exploring(AT_RANDOM, 'trajet.pop()', '[]')),
  fault('not-random', exploring('directions[0]', 'trajet.pop()')),
  fault('passages-only-counted', inspecting('len(passages) == largeur * hauteur - 1')),
  fault(
    'loop-accepted',
    inspecting(
      'all(trouve_chemin(passages, (0, 0), (x, y)) for x in range(largeur) for y in range(hauteur))',
    ),
  ),
  fault('path-reversed', searching('passages + [p[::-1] for p in passages]', 'chemin[::-1]')),
  fault('one-way-passages', searching('passages', 'chemin')),
];
