import type { Engine, OptionsOf } from '../engine';
import { copyJson } from '../json';
import { replay } from '../replay';
import { seatBots, type Bots } from '../seat-bots';
import { ensure, ensureRefused, isSame, seal } from './assertions';
import {
  checkImagination,
  checkSecretHidden,
  checkSeedHidden,
  secretOf,
  TELLTALE_SEED,
  type Moment,
} from './leaks';
import {
  checkActions,
  checkAgreement,
  checkEnding,
  checkNarration,
  checkRevival,
  checkViews,
} from './position';

/** What `checkEngine` plays. */
export interface CheckSettings<E extends Engine> {
  /** If the game takes a seed, each game after the first gets a new one. */
  readonly options?: Partial<OptionsOf<E>>;
  /** For games that random moves do not finish. */
  readonly bots?: Bots<E>;
  /** 10 by default. */
  readonly games?: number;
  /** For each game; 3,000 by default. */
  readonly maxSteps?: number;
}

/** What `checkEngine` played. A game cut off by `maxSteps` is not `finished`. */
export interface CheckReport {
  readonly games: number;
  readonly finished: number;
  readonly steps: number;
}

/** The costly checks run on each of the first steps, then once in this many. */
const SAMPLING = 40;

/**
 * Plays seeded games, and throws an error that names the first breach of the engine contract.
 *
 * What the rules hide goes in `state.secret`. Only the player whose action set it may see it,
 * and nobody if `init` drew it; `{ 1: …, 2: … }` gives each player their own.
 */
export function checkEngine<E extends Engine>(
  engine: E,
  { options = {}, bots = {}, games = 10, maxSteps = 3000 }: NoInfer<CheckSettings<E>> = {},
): CheckReport {
  const report = { games, finished: 0, steps: 0 };
  const moments: Moment[] = [];
  let where = 'in its options';
  try {
    ensure(games >= 1 && maxSteps >= 1, 'games and maxSteps must be at least 1');
    const unknown = { ...options, noSuchOption: 1 };
    ensureRefused('an unknown option', () => engine.init(unknown), 'bad-options');
    for (let game = 0; game < games; game++) {
      const seed = TELLTALE_SEED + game;
      const isReseeded = 'seed' in engine.options && (game > 0 || !('seed' in options));
      const seeded = seal(copyJson(isReseeded ? { ...options, seed } : options), 'options');
      const actions: unknown[] = [];
      const nextAction = seatBots(engine, bots, seed) as (state: unknown) => unknown;
      try {
        moments.push(...checkGame(engine, seeded, nextAction, actions, maxSteps));
      } finally {
        where = `with options ${JSON.stringify(seeded)}, after ${actions.length} action(s)`;
      }
      report.steps += actions.length;
      if (engine.outcome(moments[moments.length - 1].state)) report.finished++;
    }
    where = 'across games';
    checkSecretHidden(engine, moments);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`${engine.id} breaks the engine contract ${where}: ${reason}`, { cause });
  }
  return report;
}

/** Plays one game into `actions`, and returns the moments that it looked at closely. */
function checkGame(
  engine: Engine,
  options: object,
  nextAction: (state: unknown) => unknown,
  actions: unknown[],
  maxSteps: number,
): Moment[] {
  const moments: Moment[] = [];
  let now: Moment = {
    state: seal(engine.init(options), 'state'),
    events: [],
    keeper: null,
    before: null,
  };
  checkAgreement(engine, now.state);
  for (;;) {
    const { state } = now;
    const isLast = engine.outcome(state) !== null || actions.length >= maxSteps;
    const isSampled = isLast || actions.length < SAMPLING || actions.length % SAMPLING === 0;
    if (isSampled) {
      checkViews(engine, state);
      checkActions(engine, state);
      checkSeedHidden(engine, now);
      checkImagination(engine, state);
      moments.push(now);
    }
    if (isLast) break;

    const action = seal(copyJson(nextAction(state)), 'action');
    const step = seal(engine.step(state, action), 'step');
    if (isSampled) checkRevival(engine, state, action, step);
    for (const event of step.events) checkNarration(engine, event);
    checkAgreement(engine, step.state);
    checkEnding(engine, step);
    const isNewSecret = !isSame(secretOf(step.state), secretOf(state));
    now = {
      ...step,
      keeper: isNewSecret ? (engine.toPlay(state).at(0) ?? null) : now.keeper,
      before: isNewSecret ? null : state,
    };
    actions.push(action);
  }

  const replayed = replay(engine, JSON.stringify({ format: 1, game: engine.id, options, actions }));
  ensure(isSame(replayed, now.state), 'a replay must end in the same state');
  if (engine.outcome(now.state) && actions.length > 0) {
    ensureRefused('a move after the end', () => engine.step(now.state, actions[0]), 'game-over');
  }
  return moments;
}
