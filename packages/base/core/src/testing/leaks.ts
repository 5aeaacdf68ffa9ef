import { Random } from '@nsi/rng';
import type { Engine } from '../engine';
import { copyJson, isRecord, isSameData } from '../json';
import { movesOf, seatsOf } from '../seats';
import { ensure, isSame, seal } from './assertions';
import { viewersOf } from './position';
import { watchViews } from './view-leaks';

/** A state of a checked game, with the events that led to it. */
export interface Moment {
  readonly state: unknown;
  readonly events: readonly unknown[];
  /** The player whose action last changed `state.secret`; null if chance did. */
  readonly keeper: number | null;
  /** The state before; null if the secret has just been set, so that no move has earned a clue. */
  readonly before: unknown;
}

/** Checked games take seeds from here, which no score or position will equal by chance. */
export const TELLTALE_SEED = 7_391_846_000;

/** How many of the secrets met are tried in place of each. */
const SECRETS_TRIED = 12;

/** How many of the moves that could have been played are tried in place of each. */
const MOVES_TRIED = 12;

export function secretOf(state: unknown): unknown {
  return (isRecord(state) ? state.secret : null) ?? null;
}

export function checkSeedHidden(engine: Engine, { state, events }: Moment): void {
  const views = viewersOf(engine, state).map((viewer) => engine.view(state, viewer));
  const shown = JSON.stringify([events, views]);
  const hasSeed = shown.includes('"seed":') || shown.includes(String(TELLTALE_SEED / 1000));
  ensure(!hasSeed, 'a view or an event leaks the seed');
}

/** What `imagine` makes of a player's view must look the same to them, and to a spectator. */
export function checkImagination(engine: Engine, state: unknown): void {
  if (!engine.imagine || engine.outcome(state)) return;
  for (const player of seatsOf(engine, state)) {
    const view = seal(copyJson(engine.view(state, player)), 'view');
    const imagined = seal(engine.imagine(view, new Random(player)), 'imagine');
    const looksSame = (viewer: number | null): boolean =>
      isSameData(engine.view(imagined, viewer), engine.view(state, viewer));
    ensure(
      looksSame(player) && looksSame(null) && isSame(engine.toPlay(imagined), engine.toPlay(state)),
      `imagine must give a state that looks the same to player ${player} and to a spectator: ` +
        'either it forgets something, or a view leaks state.secret',
    );
    const again = engine.imagine(view, new Random(player));
    ensure(isSame(imagined, again), 'imagine must draw only from the generator that it is given');
  }
}

export function checkSecretHidden(engine: Engine, moments: readonly Moment[]): void {
  const secretive = moments.filter(
    ({ state }) => secretOf(state) !== null && !engine.outcome(state),
  );
  const met = [...new Set(secretive.map(({ state }) => JSON.stringify(secretOf(state))))];
  const secrets = spread(met, SECRETS_TRIED).map((json): unknown => JSON.parse(json));

  const views = watchViews(engine);
  for (const { state, keeper, before } of secretive) {
    const secret = secretOf(state);
    const others = before === null ? null : () => statesAfter(engine, before);
    const isOneEach =
      isRecord(secret) && isSame(Object.keys(secret).map(Number), seatsOf(engine, state));
    for (const viewer of viewersOf(engine, state)) {
      if (viewer !== null && viewer === keeper && !isOneEach) continue;
      const swap = (at: unknown, other: unknown): object => ({
        ...(at as object),
        secret: isOneEach && viewer ? { ...(other as object), [viewer]: secret[viewer] } : other,
      });
      views.compare({ viewer, state, others, swap }, [secret, ...secrets]);
      if (viewer)
        checkMovesIgnore(
          engine,
          state,
          viewer,
          secrets.map((other) => swap(state, other)),
        );
    }
  }
  views.conclude();
  checkEventsIgnore(secretive);
}

/** At most `count` of the items, from all along the list. */
function spread<T>(items: readonly T[], count: number): T[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, index) => index % stride === 0);
}

/** Where some of the legal actions lead, if the game goes on. */
function statesAfter(engine: Engine, state: unknown): unknown[] {
  return spread(engine.legalActions(state), MOVES_TRIED)
    .map((action) => engine.step(state, action).state)
    .filter((next) => !engine.outcome(next));
}

/** Where a mover sees no difference between two states, neither may their legal moves show one. */
function checkMovesIgnore(engine: Engine, state: unknown, player: number, others: object[]): void {
  if (!engine.toPlay(state).includes(player)) return;
  const [view, moves] = [engine.view(state, player), movesOf(engine, state, player)];
  for (const other of others) {
    if (engine.outcome(other) || !isSameData(engine.view(other, player), view)) continue;
    ensure(
      isSameData(movesOf(engine, other, player), moves),
      `${engine.legalMoves ? 'legalMoves' : 'legalActions'} leaks state.secret to player ${player}`,
    );
  }
}

/** Events may depend on the secret, as clues do, but no field of theirs may always repeat it, or a hand in it. */
function checkEventsIgnore(moments: readonly Moment[]): void {
  const repeated = new Map<string, Set<string>>();
  const innocent = new Set<string>();
  for (const { state, events } of moments) {
    const lists = fields(secretOf(state), '')
      .map(([, part]) => part)
      .filter(Array.isArray);
    const hidden = [secretOf(state), ...lists].map((part) => JSON.stringify(part));
    for (const event of events.filter(isRecord)) {
      for (const [path, value] of fields(event, String(event.type))) {
        const told = JSON.stringify(value);
        if (!hidden.includes(told)) innocent.add(path);
        else repeated.set(path, (repeated.get(path) ?? new Set<string>()).add(told));
      }
    }
  }
  for (const [path, secrets] of repeated) {
    ensure(innocent.has(path) || secrets.size < 2, `the event field ${path} leaks state.secret`);
  }
}

function fields(value: unknown, path: string): [string, unknown][] {
  const parts = isRecord(value) ? Object.entries(value) : [];
  return [[path, value], ...parts.flatMap(([key, part]) => fields(part, `${path}.${key}`))];
}
