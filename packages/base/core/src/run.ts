import { randomSeed, type Seed } from '@nsi/rng';
import type { EndOf, Engine, OptionsOf, StateOf } from './engine';
import { copyJson, isRecord } from './json';
import { option } from './option';
import { readOptions, type OptionTable } from './option-table';
import { MAX_ACTIONS, type Save } from './save';
import { seatBots, type Bots } from './seat-bots';

/** Who plays in `run`, and for how long. */
export interface RunSettings<E extends Engine> {
  readonly bots?: Bots<E>;
  /** The bots' seed, and the game's if it needs one. By default the game's, else a drawn one. */
  readonly seed?: Seed;
  /** 1,000,000 by default. */
  readonly maxSteps?: number;
}

/** A game played by `run`. The outcome is null if `maxSteps` cut it off. */
export interface RunResult<E extends Engine> {
  readonly state: StateOf<E>;
  readonly outcome: EndOf<E> | null;
  readonly save: Save;
  /** Given as `seed`, it plays this game again. */
  readonly seed: Seed;
}

type Limits = Pick<RunSettings<Engine>, 'seed' | 'maxSteps'>;

export const SEED = option.seed({ fr: 'Graine des robots', en: "The bots' seed" });

const LIMITS: OptionTable<Limits> = {
  seed: SEED,
  maxSteps: option.integer(
    { fr: 'Nombre maximal de coups', en: 'Most steps to play' },
    { min: 0, max: MAX_ACTIONS, default: 1_000_000 },
  ),
};

/** A game about to be played by bots. Its save grows with it. */
interface Start {
  readonly state: unknown;
  readonly save: Save & { readonly actions: unknown[] };
  readonly seed: Seed;
  readonly maxSteps: number;
}

export function start(engine: Engine, given: object, limits: Limits): Start {
  const gameSeed = isRecord(given) ? (given.seed as Seed | undefined) : undefined;
  const { seed = gameSeed ?? randomSeed(), maxSteps } = readOptions<Limits, 'seed'>(LIMITS, limits);
  const from = (options: object): Start => ({
    state: engine.init(options),
    save: { format: 1, game: engine.id, options: copyJson(options), actions: [] },
    seed,
    maxSteps,
  });
  try {
    return from(given);
  } catch (error) {
    // Only a game that cannot start without a seed gets one. Any other fault is thrown again.
    if (gameSeed !== undefined || !isRecord(given) || !('seed' in engine.options)) throw error;
    return from({ ...given, seed });
  }
}

/** Plays a whole game between bots. */
export function run<E extends Engine>(
  engine: E,
  options: NoInfer<Partial<OptionsOf<E>>> = {},
  { bots = {}, ...limits }: NoInfer<RunSettings<E>> = {},
): RunResult<E> {
  const { state: first, save, seed, maxSteps } = start(engine, options, limits);
  const nextAction = seatBots(engine, bots, seed);
  let state = first as StateOf<E>;
  while (save.actions.length < maxSteps && !engine.outcome(state)) {
    const action = nextAction(state);
    state = engine.step(state, action).state as StateOf<E>;
    save.actions.push(copyJson(action));
  }
  return { state, outcome: engine.outcome(state) as EndOf<E> | null, save, seed };
}
