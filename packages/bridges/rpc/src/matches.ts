import {
  GameError,
  Match,
  mismatch,
  PLAYERS,
  seatBots,
  type Locale,
  type Player,
  type Save,
} from '@nsi/core';
import { isSeed, type Seed } from '@nsi/rng';
import { botNamed, engineNamed } from './games';

export const MAX_MATCHES = 10_000;

interface Table {
  readonly match: Match;
  /** A bot stays seated from move to move, since it may keep a plan and draws from its own seed. */
  readonly seated: Map<string, (state: unknown) => unknown>;
}

/** The methods of `match`, over a set of open matches that starts empty. */
export function matchMethods(firstHandle: number): object {
  const tables = new Map<number, Table>();
  let nextHandle = firstHandle;

  function open(match: Match): number {
    if (tables.size === MAX_MATCHES) throw tooManyMatches();
    tables.set(nextHandle, { match, seated: new Map() });
    return nextHandle++;
  }

  function tableAt(handle: number): Table {
    const table = tables.get(handle);
    if (table) return table;
    const expected = { fr: "le numéro d'une partie non fermée", en: 'the handle of an open match' };
    throw mismatch('unknown-match', { fr: 'Partie', en: 'Match' }, expected, handle);
  }

  const at = (handle: number): Match => tableAt(handle).match;

  return {
    new: (game: string, options?: object) => open(new Match(engineNamed(game), options)),
    load: (game: string, save: Save) => open(Match.load(engineNamed(game), save)),
    play: (handle: number, action: unknown) => at(handle).play(action),
    undo(handle: number, count?: number) {
      at(handle).undo(count);
      tableAt(handle).seated.clear();
    },
    state: (handle: number) => at(handle).state,
    view: (handle: number, player?: Player) =>
      at(handle).view(player === undefined ? null : requirePlayer(player)),
    toPlay: (handle: number) => at(handle).toPlay,
    legalActions: (handle: number) => at(handle).legalActions,
    legalMoves: (handle: number, player: Player) => legalMoves(at(handle), player),
    outcome: (handle: number) => at(handle).outcome,
    toText: (handle: number, locale?: Locale) => at(handle).toText(locale),
    botMove: (handle: number, bot: string, player?: Player, seed?: Seed) =>
      botMove(tableAt(handle), bot, player, seed),
    save: (handle: number) => at(handle).save(),
    close(handle: number) {
      tableAt(handle);
      tables.delete(handle);
    },
  };
}

function legalMoves(match: Match, player: Player): readonly unknown[] {
  if (!match.toPlay.includes(requirePlayer(player))) return [];
  return match.engine.legalMoves?.(match.state, player) ?? match.legalActions;
}

/** Seeded as under `run`, so that the same bots play the same game. */
function botMove({ match, seated }: Table, name: string, player?: Player, given?: Seed): unknown {
  const { engine, options, state, toPlay } = match;
  const bot = botNamed(engine.id, name);
  const seed = given ?? (options as { seed?: Seed }).seed ?? 0;
  if (!isSeed(seed)) {
    const expected = { fr: 'un entier ou un texte', en: 'an integer or a text' };
    throw mismatch('bad-argument', { fr: 'Graine', en: 'Seed' }, expected, seed);
  }
  if (player !== undefined && !match.outcome) requirePlayer(player, toPlay);

  const seats = player === undefined ? PLAYERS : [player];
  const key = JSON.stringify([name, seats, seed]);
  const bots = Object.fromEntries(seats.map((seat) => [seat, bot]));
  const choose = seated.get(key) ?? seatBots(engine, bots, seed);
  seated.set(key, choose);
  const action = choose(state);
  return player && engine.legalMoves ? (action as Record<Player, unknown>)[player] : action;
}

function requirePlayer(player: Player, allowed = PLAYERS): Player {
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
