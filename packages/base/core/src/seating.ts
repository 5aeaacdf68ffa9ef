import { Random, type Seed } from '@nsi/rng';
import { randomBot, type Bot } from './bot';
import type { ActionOf, Engine, MoveOf, PlayerOf, StateOf, ViewOf } from './engine';
import { gameOver, mismatch, type GameError } from './error';
import { copyData, isRecord, isSameData } from './json';
import type { ByPlayer } from './player';
import { seatsOf } from './seats';

/** The bot in each seat. An empty seat plays at random. */
export type Bots<E extends Engine> = Partial<
  ByPlayer<Bot<ViewOf<E>, MoveOf<E>, PlayerOf<E>>, PlayerOf<E>>
>;

const SUBJECT = { fr: 'Option bots', en: 'Option bots' };

/** Refuses a bot that would be left standing, and so replaced by a random one in silence. */
export function requireSeats(bots: unknown, seats: readonly number[]): void {
  const expected = {
    fr: 'un robot par place, comme { 1: premier, 2: second }',
    en: 'a bot for each seat, such as { 1: first, 2: second }',
  };
  if (!isRecord(bots) && !Array.isArray(bots))
    throw mismatch('bad-options', SUBJECT, expected, bots);
  for (const [seat, bot] of Object.entries(bots)) {
    if (seats.includes(Number(seat)) || typeof bot !== 'function') continue;
    const subject = { fr: `Option bots, place ${seat}`, en: `Option bots, seat ${seat}` };
    throw mismatch('bad-options', subject, expected, Array.isArray(bots) ? bots : seat);
  }
}

export function notABot(player: number, value: unknown): GameError {
  const subject = { fr: `Robot ${player}`, en: `Bot ${player}` };
  const expected = {
    fr: 'une fonction qui en renvoie une autre, (seat) => (view, legal) => coup',
    en: 'a function that returns a function, (seat) => (view, legal) => move',
  };
  return mismatch('bad-options', subject, expected, value);
}

/** What one player may choose from. */
export function movesOf(engine: Engine, state: unknown, player: number): readonly unknown[] {
  return engine.legalMoves ? engine.legalMoves(state, player) : engine.legalActions(state);
}

/** Seats bots for one game, and returns a function that gives their next action. */
export function seatBots<E extends Engine>(
  engine: E,
  bots: NoInfer<Bots<E>>,
  seed: Seed,
): (state: StateOf<E>) => ActionOf<E> {
  const seated: Partial<Record<number, ReturnType<Bot>>> = {};

  function seat(player: number): ReturnType<Bot> {
    const bot = (bots[player as PlayerOf<E>] ?? randomBot) as Bot;
    if (typeof bot !== 'function') throw notABot(player, bot);
    const choose = bot({ player, random: new Random(`bot:${player}:${seed}`) });
    if (typeof choose !== 'function') throw notABot(player, choose);
    return choose;
  }

  function ask(player: number, state: unknown): unknown {
    const choose = (seated[player] ??= seat(player));
    const legal = movesOf(engine, state, player);
    // The one bot that is known to touch nothing.
    if ((bots[player as PlayerOf<E>] ?? randomBot) === randomBot) return choose(null, legal);
    const move = choose(copyData(engine.view(state, player)), copyData(legal));
    if (typeof move !== 'object') return move;
    // The game gets its own move back, which it may know by identity and the bot cannot change.
    return legal.find((each) => isSameData(each, move)) ?? copyData(move);
  }

  return (state) => {
    if (engine.outcome(state)) throw gameOver();
    requireSeats(bots, seatsOf(engine, state));
    const players = engine.toPlay(state);
    if (players.length === 0) return engine.legalActions(state)[0];
    if (!engine.legalMoves) return ask(players[0], state);
    const moves: Partial<Record<number, unknown>> = {};
    for (const player of players) moves[player] = ask(player, state);
    return moves;
  };
}
