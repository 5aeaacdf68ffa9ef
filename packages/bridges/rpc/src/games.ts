import { perfect } from '@nsi/connect4/solver';
import { mismatch, type Bot, type Engine, type Text } from '@nsi/core';
import { games } from '@nsi/games/all';

const SOLVERS: Partial<Record<string, Record<string, Bot>>> = {
  connect4: { perfect: perfect as Bot },
};

/** Each game by its id, with its bots under the names that the command gives them. */
export const GAMES = new Map(
  Object.entries(games).map(([id, { engine, bots }]) => [
    id,
    { engine, bots: new Map(Object.entries({ ...bots, ...SOLVERS[id] })) },
  ]),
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
