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
  /** Whether the secret has just been set, so that no move has yet earned a clue to it. */
  readonly isFresh: boolean;
}

/** Checked games take seeds from here, which no score or position will equal by chance. */
export const TELLTALE_SEED = 7_391_846_000;

/** How many of the secrets met are tried in place of each. */
const SECRETS_TRIED = 12;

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
  const stride = Math.ceil(met.length / SECRETS_TRIED);
  const secrets = met
    .filter((_, index) => index % stride === 0)
    .map((json): unknown => JSON.parse(json));

  const views = watchViews(engine);
  for (const { state, keeper, isFresh } of secretive) {
    const secret = secretOf(state);
    const isOneEach =
      isRecord(secret) && isSame(Object.keys(secret).map(Number), seatsOf(engine, state));
    for (const viewer of viewersOf(engine, state)) {
      if (viewer !== null && viewer === keeper && !isOneEach) continue;
      const swap = (other: unknown): object => ({
        ...(state as object),
        secret: isOneEach && viewer ? { ...(other as object), [viewer]: secret[viewer] } : other,
      });
      views.compare(viewer, [secret, ...secrets], swap, isFresh);
      if (viewer) checkMovesIgnore(engine, state, viewer, secrets.map(swap));
    }
  }
  views.conclude();
  checkEventsIgnore(secretive);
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

/** Events may depend on the secret, as clues do, but no field of theirs may always repeat it. */
function checkEventsIgnore(moments: readonly Moment[]): void {
  const repeated = new Map<string, Set<string>>();
  const innocent = new Set<string>();
  for (const { state, events } of moments) {
    const secret = JSON.stringify(secretOf(state));
    for (const event of events.filter(isRecord)) {
      for (const [path, value] of fields(event, String(event.type))) {
        if (JSON.stringify(value) !== secret) innocent.add(path);
        else repeated.set(path, (repeated.get(path) ?? new Set<string>()).add(secret));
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
