import type { Seed } from '@nsi/rng';
import type { EndOf, Engine, OptionsOf, StateOf } from './engine';
import { Match } from './match';
import { option } from './option';
import { readOptions, type OptionTable } from './option-table';
import { MAX_ACTIONS, type Save } from './save';
import { seatBots, type Bots } from './seating';

/** Who plays in `run`, and for how long. */
export interface RunSettings<E extends Engine> {
  readonly bots?: Bots<E>;
  /** The bots' seed: by default the game's, else 0. */
  readonly seed?: Seed;
  /** 1,000,000 by default. */
  readonly maxSteps?: number;
}

/** A game played by `run`. The outcome is null if `maxSteps` cut it off. */
export interface RunResult<E extends Engine> {
  readonly state: StateOf<E>;
  readonly outcome: EndOf<E> | null;
  readonly save: Save;
}

export const SEED = option.seed({ fr: 'Graine des robots', en: "The bots' seed" });

export const LIMITS: OptionTable<{ seed?: Seed; maxSteps?: number }> = {
  seed: SEED,
  maxSteps: option.integer(
    { fr: 'Nombre maximal de coups', en: 'Most steps to play' },
    { min: 0, max: MAX_ACTIONS, default: 1_000_000 },
  ),
};

/** Plays a whole game between bots. */
export function run<E extends Engine>(
  engine: E,
  options: NoInfer<OptionsOf<E>>,
  { bots = {}, ...limits }: NoInfer<RunSettings<E>> = {},
): RunResult<E> {
  const match = new Match(engine, options);
  const { seed, maxSteps } = readOptions<typeof limits, 'seed'>(LIMITS, limits);
  const gameSeed = (match.options as { seed?: Seed }).seed;
  const nextAction = seatBots(engine, bots, seed ?? gameSeed ?? 0);
  while (!match.outcome && match.actions.length < maxSteps) match.play(nextAction(match.state));
  return { state: match.state, outcome: match.outcome, save: match.save() };
}
