import { GameError, Match, randomBot, seatBots, seatsOf, type Bot, type Engine } from '@nsi/core';
import { Random, type Seed } from '@nsi/rng';

/** A game that lasts longer is a draw. */
export const MAX_MOVES = 2000;
const DRAWN_MOVES = 2;

/** Where a game starts. */
export interface Opening {
  readonly options: object;
  readonly actions: readonly unknown[];
}

/** A game between two players who move at random. */
export function randomGame(engine: Engine, options: object, seed: Seed, moves: number): Match {
  const match = new Match(engine, 'seed' in engine.options ? { ...options, seed } : options);
  const drawer: Bot = ({ player }) =>
    randomBot({ player, random: new Random(`bot:${player}:${seed}`) });
  const nextAction = seatBots(engine, { 1: drawer, 2: drawer }, seed);
  while (!match.outcome && match.position < moves) match.play(nextAction(match.state));
  return match;
}

/** Every state of a match, from the first to the present one. */
export function statesOf(engine: Engine, { options, actions }: Opening): unknown[] {
  const states = [engine.init(options)];
  for (const action of actions) states.push(engine.step(states.at(-1), action).state);
  return states;
}

/** A deal, in a game that has chance; else a move at random for each side, short of the end. */
export function drawOpening(engine: Engine, options: object, seed: Seed): Opening {
  const match = randomGame(engine, options, seed, 'seed' in engine.options ? 0 : DRAWN_MOVES);
  if (match.outcome) match.undo(match.position);
  return { options: match.options, actions: match.actions };
}

/** How long a game lasts. Refuses one in which two players do not both have their turn. */
export function usualLength(engine: Engine, options: object): number {
  requireTwoSeats(randomGame(engine, options, 0, 0));
  const seeds = engine.TICKS_PER_SECOND ? [] : [0, 1, 2, 3, 4];
  const games = seeds.map((seed) => statesOf(engine, randomGame(engine, options, seed, MAX_MOVES)));
  const players = new Set(games.flat().flatMap((state) => engine.toPlay(state)));
  if (players.size === 2) return Math.ceil(games.flat().length / games.length) - 1;
  throw new GameError('bad-game', {
    fr: `Un tournoi demande un jeu où deux joueurs choisissent leurs coups à tour de rôle : ce n’est pas le cas de ${engine.id}.`,
    en: `A tournament needs a game in which two players choose their moves in turn, and ${engine.id} is not one.`,
  });
}

function requireTwoSeats({ engine, state }: Match): void {
  const seats = seatsOf(engine, state).length;
  if (seats <= 2) return;
  throw new GameError(
    'bad-game',
    {
      fr: `Un tournoi se joue à deux par partie, et ${engine.id} a ${seats} joueurs avec ces options.`,
      en: `A tournament seats two at each game, and ${engine.id} has ${seats} players with these options.`,
    },
    { seats },
  );
}
