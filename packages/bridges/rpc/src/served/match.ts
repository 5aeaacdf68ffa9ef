import {
  GameError,
  Match,
  mismatch,
  seatBots,
  type Engine,
  type Locale,
  type Save,
} from '@nsi/core';
import { renderSvg } from '@nsi/core/picture';
import { isSeed, type Seed } from '@nsi/rng';
import { botNamed, gameNamed, type ServedGame, type Shelf } from '../games';
import { inCamelCase } from '../names';

export const MAX_MATCHES = 10_000;

interface Table {
  readonly game: ServedGame;
  readonly match: Match;
  /** Of the bots that are given none; drawn when it is first needed. */
  seed?: Seed;
  /** A bot stays seated from move to move, since it may keep a plan and draws from its own seed. */
  readonly seated: Map<string, (state: unknown) => unknown>;
}

export interface Methods {
  /** Starts a match, and gives its handle. */
  new: (game: string, options?: object) => unknown;
  /** Resumes a save, given as an object or as JSON text, and gives its handle. */
  load: (game: string, save: Save) => unknown;
  /** Plays one action, or one player's move, and gives its events. */
  play: (handle: number, action: unknown, player?: number) => unknown;
  /** Takes back the last action, or the last few. */
  undo: (handle: number, count?: number) => unknown;
  /** Plays again the last action taken back, or a few. */
  redo: (handle: number, count?: number) => unknown;
  /** Goes to the position after that many actions, and keeps the rest to redo. */
  seek: (handle: number, count: number) => unknown;
  /** The seats, numbered from 1. */
  players: (handle: number) => unknown;
  /** What the bots draw from by default: the game's seed, or one drawn for this match. */
  seed: (handle: number) => unknown;
  /** The whole state, secrets included. */
  state: (handle: number) => unknown;
  /** What a player may know; a spectator by default. */
  view: (handle: number, player?: number) => unknown;
  /** The players whose turn it is. */
  toPlay: (handle: number) => unknown;
  /** Every action that can be played. */
  legalActions: (handle: number) => unknown;
  /** What one player may choose: nothing when it is not their turn. */
  legalMoves: (handle: number, player: number) => unknown;
  /** How the game ended, or null. */
  outcome: (handle: number) => unknown;
  /** What a spectator sees, as text. */
  toText: (handle: number, locale?: Locale) => unknown;
  /** What a spectator sees, as the text of an .svg file. */
  toSvg: (handle: number, locale?: Locale) => unknown;
  /** The action that a bot chooses, or the move of one player. */
  botMove: (handle: number, bot: string, player?: number, seed?: Seed) => unknown;
  /** The match as its options and actions. */
  save: (handle: number) => unknown;
  /** Forgets a match. */
  close: (handle: number) => unknown;
}

/** The methods of `match`, over a set of open matches that starts empty. */
export function matchMethods(shelf: Shelf, firstHandle: number): Methods {
  const tables = new Map<number, Table>();
  let nextHandle = firstHandle;

  function open(id: string, start: (engine: Engine) => Match): number {
    const game = gameNamed(shelf, id);
    const match = start(game.engine);
    if (tables.size === MAX_MATCHES) throw tooManyMatches();
    tables.set(nextHandle, { game, match, seated: new Map() });
    return nextHandle++;
  }

  function tableAt(handle: number): Table {
    const table = tables.get(handle);
    if (table) return table;
    const expected = { fr: "le numéro d'une partie non fermée", en: 'the handle of an open match' };
    throw mismatch('unknown-match', { fr: 'Partie', en: 'Match' }, expected, handle);
  }

  const at = (handle: number): Match => tableAt(handle).match;

  const seedOf = (table: Table): Seed =>
    (table.seed ??= (table.match.options as { seed?: Seed }).seed ?? shelf.drawSeed());

  /** A bot's plan was for the position that is left. */
  const travel =
    (way: 'undo' | 'redo' | 'seek') =>
    (handle: number, count = 1): void => {
      at(handle)[way](count);
      tableAt(handle).seated.clear();
    };

  return {
    new: (game, options) =>
      open(game, (engine) => new Match(engine, inCamelCase(options, engine.options))),
    load: (game, save) => open(game, (engine) => Match.load(engine, save)),
    play: (handle, action, player) =>
      player === undefined ? at(handle).play(action) : at(handle).play(action, { player }),
    undo: travel('undo'),
    redo: travel('redo'),
    seek: travel('seek'),
    players: (handle) => at(handle).players,
    seed: (handle) => seedOf(tableAt(handle)),
    state: (handle) => at(handle).state,
    view: (handle, player) =>
      at(handle).view(player === undefined ? null : requirePlayer(player, at(handle).players)),
    toPlay: (handle) => at(handle).toPlay,
    legalActions: (handle) => at(handle).legalActions,
    legalMoves: (handle, player) =>
      at(handle).legalMoves(requirePlayer(player, at(handle).players)),
    outcome: (handle) => at(handle).outcome,
    toText: (handle, locale) => at(handle).toText(locale),
    toSvg: (handle, locale) =>
      renderSvg(tableAt(handle).game.picture(at(handle).view(), { locale })),
    botMove: (handle, bot, player, seed) =>
      botMove(tableAt(handle), bot, player, seed ?? seedOf(tableAt(handle))),
    save: (handle) => at(handle).save(),
    close(handle) {
      tableAt(handle);
      tables.delete(handle);
    },
  };
}

/** Seeded as under `run`, so that the same bots play the same game. */
function botMove(
  { game, match, seated }: Table,
  name: string,
  player: number | undefined,
  seed: Seed,
): unknown {
  const { engine, state, toPlay } = match;
  const bot = botNamed(game, name);
  if (!isSeed(seed)) {
    const expected = { fr: 'un entier ou un texte', en: 'an integer or a text' };
    throw mismatch('bad-argument', { fr: 'Graine', en: 'Seed' }, expected, seed);
  }
  if (player !== undefined && !match.outcome) requirePlayer(player, toPlay);

  const seats = player === undefined ? match.players : [player];
  const key = JSON.stringify([name, seats, seed]);
  const bots = Object.fromEntries(seats.map((seat) => [seat, bot]));
  const choose = seated.get(key) ?? seatBots(engine, bots, seed);
  seated.set(key, choose);
  const action = choose(state);
  return player && engine.legalMoves ? (action as Record<number, unknown>)[player] : action;
}

function requirePlayer(player: number, allowed: readonly number[]): number {
  if (allowed.includes(player)) return player;
  const expected = { fr: allowed.join(' ou '), en: allowed.join(' or ') };
  throw mismatch('bad-argument', { fr: 'Joueur', en: 'Player' }, expected, player);
}

function tooManyMatches(): GameError {
  const text = {
    fr: `Au plus ${MAX_MATCHES} parties peuvent être ouvertes : fermez celles qui sont finies.`,
    en: `At most ${MAX_MATCHES} matches can be open: close those that are done with.`,
  };
  return new GameError('too-many-matches', text, { limit: MAX_MATCHES });
}
