import * as bataille from '@nsi/bataille';
import * as cardRow from '@nsi/card-row';
import * as cardRowBots from '@nsi/card-row/bots';
import * as connect4 from '@nsi/connect4';
import * as connect4Bots from '@nsi/connect4/bots';
import { perfect } from '@nsi/connect4/solver';
import { mismatch, randomBot, type Bot, type Engine, type Text } from '@nsi/core';
import * as mastermind from '@nsi/mastermind';
import * as mastermindBots from '@nsi/mastermind/bots';
import * as platformer from '@nsi/platformer';
import * as platformerBots from '@nsi/platformer/bots';
import * as pong from '@nsi/pong';
import * as pongBots from '@nsi/pong/bots';
import * as tetris from '@nsi/tetris';
import { bcts, placer, random } from '@nsi/tetris/bots';
import * as tetrisTurns from '@nsi/tetris/turns';
import { joinWords } from './names';

const ENGINES: [Engine, object][] = [
  [bataille, {}],
  [cardRow, cardRowBots],
  [connect4, { ...connect4Bots, perfect }],
  [mastermind, mastermindBots],
  [platformer, platformerBots],
  [pong, pongBots],
  [tetris, { bcts, random }],
  [tetrisTurns, { placer, random: randomBot }],
];

/** Each game by its id, with its bots under the names that the command gives them. */
export const GAMES = new Map(
  ENGINES.map(([engine, exported]) => {
    const named = Object.entries(exported as Record<string, Bot>);
    const bots = new Map(named.map(([name, bot]) => [joinWords(name, '-'), bot]));
    return [engine.id, { engine, bots }];
  }),
);

export const engineNamed = (game: string): Engine => gameNamed(game).engine;

export function botNamed(game: string, name: string): Bot {
  return choose(gameNamed(game).bots, name, 'unknown-bot', { fr: 'Robot', en: 'Bot' });
}

function gameNamed(game: string): { engine: Engine; bots: Map<string, Bot> } {
  return choose(GAMES, game, 'unknown-game', { fr: 'Jeu', en: 'Game' });
}

function choose<T>(choices: Map<string, T>, name: string, code: string, subject: Text): T {
  const chosen = choices.get(name);
  if (chosen !== undefined) return chosen;
  const names = `[${[...choices.keys()].join(', ')}]`;
  throw mismatch(code, subject, { fr: `un nom parmi ${names}`, en: `one of ${names}` }, name);
}
