import type { Engine } from '../engine';
import { isRecord } from '../json';
import { PLAYERS } from '../player';
import { ensure, isSame } from './assertions';
import { VIEWERS } from './position';

/** A state of a checked game, with the events that led to it. */
export interface Moment {
  readonly state: unknown;
  readonly events: readonly unknown[];
  /** The player whose action last changed `state.secret`; null if chance did. */
  readonly keeper: number | null;
}

/** Checked games take seeds from here, which no score or position will equal by chance. */
export const TELLTALE_SEED = 7_391_846_000;

export function secretOf(state: unknown): unknown {
  return (isRecord(state) ? state.secret : null) ?? null;
}

export function checkSeedHidden(engine: Engine, { state, events }: Moment): void {
  const shown = JSON.stringify([events, VIEWERS.map((viewer) => engine.view(state, viewer))]);
  const hasSeed = shown.includes('"seed":') || shown.includes(String(TELLTALE_SEED / 1000));
  ensure(!hasSeed, 'a view or an event leaks the seed');
}

export function checkSecretHidden(engine: Engine, moments: readonly Moment[]): void {
  const secretive = moments.filter(
    ({ state }) => secretOf(state) !== null && !engine.outcome(state),
  );
  const secrets = secretive.map(({ state }) => secretOf(state));
  for (const moment of secretive) {
    const other = secrets.find((secret) => !isSame(secret, secretOf(moment.state)));
    if (other !== undefined) checkViewsIgnore(engine, moment, other);
  }
  checkEventsIgnore(secretive);
}

/** Swaps the secret for another: whoever may not know it must see no difference. */
function checkViewsIgnore(engine: Engine, { state, keeper }: Moment, other: unknown): void {
  const secret = secretOf(state);
  const isOneEach = isRecord(secret) && isSame(Object.keys(secret).map(Number), PLAYERS);
  for (const viewer of VIEWERS) {
    if (viewer !== null && viewer === keeper && !isOneEach) continue;
    const swapped =
      isOneEach && viewer ? { ...(other as object), [viewer]: secret[viewer] } : other;
    const view = engine.view({ ...(state as object), secret: swapped }, viewer);
    const who = viewer ? `player ${viewer}` : 'a spectator';
    ensure(isSame(view, engine.view(state, viewer)), `the view of ${who} leaks state.secret`);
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
