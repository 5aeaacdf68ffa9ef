// The games that a tournament at the desk may be of, each with the bots that the house can enter.
import type { Entrant } from '@nsi/arena';
import * as cardRow from '@nsi/card-row';
import * as cardRowBots from '@nsi/card-row/bots';
import * as connect4 from '@nsi/connect4';
import * as connect4Bots from '@nsi/connect4/bots';
import type { Engine, Text } from '@nsi/core';
import * as mastermind from '@nsi/mastermind';
import * as mastermindBots from '@nsi/mastermind/bots';

interface Game {
  readonly engine: Engine & { readonly title: Text };
  /** What a pupil writes. */
  readonly signature: string;
  readonly bots: Readonly<Record<string, HouseBot>>;
}

interface HouseBot {
  readonly title: Text;
  readonly bot: Extract<Entrant, { bot: unknown }>['bot'];
}

const house = (bot: HouseBot['bot'], fr: string, en: string): HouseBot => ({
  bot,
  title: { fr: `Robot ${fr}`, en: `${en} bot` },
});

export const GAMES: Readonly<Record<string, Game>> = {
  connect4: {
    engine: connect4,
    signature: 'choisir_colonne(grille, joueur)',
    bots: {
      random: house(connect4Bots.random, 'au hasard', 'Random'),
      easy: house(connect4Bots.easy, 'facile', 'Easy'),
      medium: house(connect4Bots.medium, 'moyen', 'Medium'),
      hard: house(connect4Bots.hard, 'difficile', 'Hard'),
    },
  },
  'card-row': {
    engine: cardRow,
    signature: 'jouer(vue, coups)',
    bots: {
      random: house(cardRowBots.random, 'au hasard', 'Random'),
      greedy: house(cardRowBots.greedy, 'glouton', 'Greedy'),
      perfect: house(cardRowBots.perfect, 'parfait', 'Perfect'),
    },
  },
  mastermind: {
    engine: mastermind,
    signature: 'jouer(vue, coups)',
    bots: {
      random: house(mastermindBots.random, 'au hasard', 'Random'),
      simple: house(mastermindBots.simple, 'simple', 'Simple'),
    },
  },
};
