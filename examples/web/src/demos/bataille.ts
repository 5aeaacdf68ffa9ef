import * as bataille from '@nsi/bataille';
import { picture } from '@nsi/bataille/picture';
import { suitSymbol, type Card } from '@nsi/cards';
import { Match } from '@nsi/core';
import type { Demo } from '../shared/demo';
import { locale } from '../shared/language';

export const demo: Demo = {
  rank: 5,
  colour: '#15764a',
  pitch: {
    fr: "La plus forte carte l'emporte. La partie finira-t-elle ?",
    en: 'The higher card wins. Will the game ever end?',
  },
  cover() {
    const match = new Match(bataille, { seed: 42 });
    while (match.view().lastTrick.length < 3) match.play(null);
    return picture(match.view(), { locale });
  },
  settings: {
    pickUp: [
      { fr: 'Ramassage', en: 'Picking up' },
      {
        'winner-first': { fr: "Carte du gagnant d'abord", en: "The winner's card first" },
        'loser-first': { fr: "Carte du perdant d'abord", en: "The loser's card first" },
        table: { fr: "Votre carte d'abord", en: 'Your card first' },
        'by-pile': { fr: 'Tas par tas', en: 'Pile by pile' },
        'last-first': { fr: "Dernière paire d'abord", en: 'Last pair first' },
        random: { fr: 'Au hasard', en: 'At random' },
      },
    ],
    players: [{ fr: 'Joueurs', en: 'Players' }, [2, 3, 4]],
    deck: [{ fr: 'Cartes', en: 'Cards' }, [32, 52]],
    ties: [
      { fr: 'Égalité', en: 'A tie' },
      { bataille: 'Bataille', discard: { fr: 'Défausse', en: 'Discard' } },
    ],
    faceDown: [{ fr: 'Cartes cachées', en: 'Cards face down' }, [0, 1, 2, 3]],
  },
  overrides: { piles: ['deck', 'players'] },
  spell: {
    piles: (piles: Record<number, Card[]>) =>
      Object.values(piles)
        .map((pile) => pile.map((card) => card.rank + suitSymbol(card.suit)).join())
        .join('/'),
  },
  sounds: { 'cards-shown': 'tap', 'bataille-declared': 'alarm' },
  keys: [
    [
      { fr: 'Espace', en: 'Space' },
      { fr: 'jouer un tour', en: 'play a trick' },
    ],
  ],
  help: {
    fr: "La plus forte carte prend les deux. À égalité, c'est la bataille : une carte cachée, puis une visible. Ramassez « tas par tas » : sept parties sur dix sont alors infinies, et le moteur le prouve.",
    en: 'The higher card takes both. A tie is a bataille: one card face down, then one face up. Pick up "pile by pile": seven games in ten are then endless, and the engine proves it.',
  },
};
