import type { Point } from '@nsi/turtle';
import { byChance, type Handout } from '../handout';
import { card, label, QUIET, RED } from '../shapes';
import given from './given.py';

const at = (slot: number, y = 0): Point => [50 * slot, y];
const PILE = ['7♠', 'K♥', 'D♣', 'A♦', undefined, undefined];

const shapes = [
  label(at(-0.6), 'jeu', undefined, 'right'),
  ...PILE.flatMap((face, slot) => [...card(at(slot), face), label(at(slot, 42), slot, QUIET)]),
  label(at(6), '…'),
  ...card(at(7)),
  label(at(7, 42), 31, QUIET),
  label(at(3, -42), '↑', RED),
  label(at(3, -58), 'sommet == 3', RED),
  label(at(3, -80), 'jeu[sommet] == ("A", "Carreau")', QUIET),
];

const PLAYED = `
>>> jeu = [("7", "Pique"), ("K", "Coeur")] + [None] * 30`;

export const handout: Handout = {
  given,
  illustration: { shapes },
  free: [
    {
      fr: 'Les noms des deux joueurs, si chacun garde toujours le sien.',
      en: 'The names of the two players, if each always keeps the same one.',
    },
    {
      fr: 'Les noms des deux variables globales qui contiennent les tas.',
      en: 'The names of the two global variables that hold the piles.',
    },
  ],
  tasks: {
    genere_jeux: {
      example: byChance(`
>>> jeu1, jeu2 = genere_jeux()
>>> dessus = jeu1[15]  # … ('Q', 'Pique')
>>> len(jeu1), jeu1.count(None), jeu1[16]
(32, 16, None)`),
      free: {
        fr: 'la façon de distribuer. Pour mélanger une liste : from random import shuffle.',
        en: 'the way to deal. To shuffle a list: from random import shuffle.',
      },
    },
    jouer_carte: {
      example: `${PLAYED}
>>> jouer_carte(jeu, 1)
(('K', 'Coeur'), 0)
>>> jeu[:3]
[('7', 'Pique'), None, None]`,
    },
    inserer_carte: {
      example: `${PLAYED}
>>> inserer_carte(jeu, ("A", "Trèfle"), 1)
2
>>> jeu[:4]
[('A', 'Trèfle'), ('7', 'Pique'), ('K', 'Coeur'), None]
>>> len(jeu)
32`,
    },
    comparer_cartes: {
      example: `
>>> comparer_cartes(("K", "Coeur"), ("A", "Pique"))
('A', 'Pique')
>>> print(comparer_cartes(("9", "Coeur"), ("9", "Pique")))
None`,
      free: {
        fr: 'un autre signe que None pour l’égalité.',
        en: 'another sign than None for a tie.',
      },
    },
    partie: {
      example: byChance(`
>>> gagnant = partie()  # … 'joueur 2'`),
      free: {
        fr: 'l’ordre dans lequel le gagnant d’un pli en ramasse les cartes. Le tirer au hasard évite les parties sans fin.',
        en: 'the order in which the winner of a trick picks up its cards. A random order avoids games that never end.',
      },
    },
    bataille: {
      example: `
>>> jeu1 = [("8", "Pique"), ("A", "Coeur"), ("7", "Coeur")] + [None] * 29
>>> jeu2 = [("J", "Pique"), ("Q", "Coeur"), ("K", "Coeur")] + [None] * 29
>>> s1, s2, posees, gagnant = bataille(("9", "Coeur"), ("9", "Pique"), 2, 2)
>>> s1, s2, gagnant
(0, 0, 'joueur 1')
>>> [carte[0] for carte in posees]
['9', '9', '7', 'K', 'A', 'Q']`,
      free: { fr: 'l’ordre des cartes posées.', en: 'the order of the cards laid.' },
    },
  },
};
