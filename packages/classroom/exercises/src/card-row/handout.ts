import type { Point } from '@nsi/turtle';
import { byChance, type Handout } from '../handout';
import { card, label, QUIET, RED } from '../shapes';
import given from './given.py';

const at = (slot: number, y = 0): Point => [50 * slot, y];
const ROW = [undefined, undefined, '7♠', 'R♥', 'A♣', '10♦', 'V♠', undefined];

const shapes = [
  label(at(-0.6), 'rangee', undefined, 'right'),
  ...ROW.flatMap((face, slot) => [...card(at(slot), face), label(at(slot, 42), slot, QUIET)]),
  ...[2, 6].map((slot) => label(at(slot, -42), '↑', RED)),
  label(at(2, -58), '"G"', RED),
  label(at(6, -58), '"D"', RED),
];

export const handout: Handout = {
  given,
  illustration: { shapes },
  tasks: {
    tirer_cartes: {
      example: byChance(`
>>> jeu = list(JEU_DE_52)
>>> cartes = tirer_cartes(jeu, 2)
>>> # … [('A', 'Coeur'), ('7', 'Pique')]
>>> len(cartes), cartes[0] != cartes[1]
(2, True)`),
      free: {
        fr: 'mélanger le jeu, ou tirer les cartes une à une.',
        en: 'shuffling the deck, or drawing the cards one by one.',
      },
    },
    valeur_carte: {
      example: '>>> valeur_carte(("D", "Coeur"))\n12\n>>> valeur_carte(("A", "Pique"))\n1',
    },
    gagnant: {
      example: `
>>> gagnant([("A", "Pique"), ("9", "Coeur")], [("V", "Pique")])
2`,
    },
    prendre_carte: {
      example: `
>>> rangee = [None, ("7", "Pique"), ("R", "Coeur")]
>>> prendre_carte(rangee, "G")
('7', 'Pique')
>>> rangee
[None, None, ('R', 'Coeur')]`,
    },
    choix_ordinateur: {
      example: `
>>> choix_ordinateur([("A", "Pique"), ("R", "Coeur"), ("7", "Coeur"), None])
'D'`,
    },
  },
};
