import type { Seed } from '@nsi/rng';
import type { ActionOf, EndOf, Engine, OptionsOf, PlayerOf, StateOf } from './engine';
import type { Forfeit } from './forfeit';
import { Match } from './match';
import { readOptions } from './option-table';
import { referee, type RefereeSettings } from './referee';
import { LIMITS } from './run';
import type { Save } from './save';

/** Who plays in `runAsync`, from where, and for how long. */
export interface AsyncRunSettings<E extends Engine> extends RefereeSettings<E> {
  /** Actions played before the bots take over. */
  readonly opening?: readonly ActionOf<E>[];
  /** 1,000,000 by default. */
  readonly maxSteps?: number;
}

/** A game played by `runAsync`. After a forfeit the outcome is null, and the save stops before it. */
export interface AsyncRunResult<E extends Engine> {
  readonly state: StateOf<E>;
  readonly outcome: EndOf<E> | null;
  readonly forfeit: Forfeit<PlayerOf<E>> | null;
  readonly save: Save;
}

/** Plays a whole game between bots that may be slow, far away or dishonest. */
export async function runAsync<E extends Engine>(
  engine: E,
  options: NoInfer<OptionsOf<E>>,
  { bots, timeout, opening = [], ...limits }: NoInfer<AsyncRunSettings<E>> = {},
): Promise<AsyncRunResult<E>> {
  const match = new Match(engine, options);
  const { seed, maxSteps } = readOptions<typeof limits, 'seed'>(LIMITS, limits);
  const gameSeed = (match.options as { seed?: Seed }).seed;
  const nextRuling = referee(engine, { bots, timeout, seed: seed ?? gameSeed });
  for (const action of opening) match.play(action);

  let forfeit: Forfeit<PlayerOf<E>> | null = null;
  while (!forfeit && !match.outcome && match.actions.length < maxSteps) {
    const ruling = await nextRuling(match.state);
    if (ruling.forfeit) forfeit = ruling.forfeit;
    else match.play(ruling.action);
  }
  return { state: match.state, outcome: match.outcome, forfeit, save: match.save() };
}
