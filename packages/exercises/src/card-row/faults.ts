import { fault } from '../fault';

const drawing = (result: string): string => `
def tirer_cartes(jeu, n):
    return ${result}`;

const valuing = (result: string): string => `
def valeur_carte(carte):
    rang, figures = carte[0], {"A": 1, "V": 11, "D": 12, "R": 13}
    return ${result}`;

const taking = (body: string): string => `
def prendre_carte(rangee, cote):
    restantes = [i for i in range(len(rangee)) if rangee[i]]
    i = restantes[0 if cote == "G" else -1]
    ${body}`;

const choosing = (cards: string, key: string): string => `
def choix_ordinateur(rangee):
    cartes = ${cards}
    gauche, droite = [${key} for carte in (cartes[0], cartes[-1])]
    return "G" if gauche > droite else "D"`;

const REMAINING = '[carte for carte in rangee if carte]';

export const faults = [
  fault('card-drawn-twice', drawing('random.choices(jeu, k=n)')),
  fault('not-random', drawing('jeu[:n]')),
  fault('ace-high', valuing('14 if rang == "A" else figures.get(rang) or int(rang)')),
  fault('string-for-number', valuing('figures.get(rang, rang)')),
  fault('low-cards-forgotten', valuing('{"7": 7, "8": 8, "9": 9, "10": 10, **figures}[rang]')),
  fault(
    'tie-forgotten',
    `
def gagnant(a, b):
    return 1 if sum(map(valeur_carte, a)) > sum(map(valeur_carte, b)) else 2`,
  ),
  fault(
    'last-card-only',
    `
def gagnant(a, b):
    for carte in a:
        score1 = valeur_carte(carte)
    for carte in b:
        score2 = valeur_carte(carte)
    return (score1 > score2) + 2 * (score2 > score1)`,
  ),
  fault(
    'state-kept',
    `
scores = [0, 0]
def gagnant(a, b):
    scores[0] += sum(map(valeur_carte, a))
    scores[1] += sum(map(valeur_carte, b))
    return (scores[0] > scores[1]) + 2 * (scores[1] > scores[0])`,
  ),
  fault('row-shortened', taking('return rangee.pop(i)')),
  fault('card-left-in-place', taking('return rangee[i]')),
  fault(
    'first-slot-skipped',
    `
def prendre_carte(rangee, cote):
    for i in range(len(rangee)) if cote == "G" else range(len(rangee) - 1, 0, -1):
        if rangee[i]:
            carte, rangee[i] = rangee[i], None
            return carte`,
  ),
  fault('taken-cards-ignored', choosing('rangee', 'valeur_carte(carte)')),
  fault('ace-high', choosing(REMAINING, '"7 8 9 10 V D R A".index(carte[0])')),
  fault('ranks-as-strings', choosing(REMAINING, 'carte[0]')),
];
