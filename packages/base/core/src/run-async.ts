import type { ActionOf, EndOf, Engine, OptionsOf, PlayerOf, StateOf } from './engine';
import type { Forfeit } from './forfeit';
import { copyJson } from './json';
import { referee, type RefereeSettings } from './referee';
import { start, type RunResult } from './run';

/** Who plays in `runAsync`, from where, and for how long. */
export interface AsyncRunSettings<E extends Engine> extends RefereeSettings<E> {
  /** Actions played before the bots take over. */
  readonly opening?: readonly ActionOf<E>[];
  /** 1,000,000 by default. */
  readonly maxSteps?: number;
}

/** A game played by `runAsync`. After a forfeit the outcome is null, and the save stops before it. */
export interface AsyncRunResult<E extends Engine> extends RunResult<E> {
  readonly forfeit: Forfeit<PlayerOf<E>> | null;
}

/** Plays a whole game between bots that may be slow, far away or dishonest. */
export async function runAsync<E extends Engine>(
  engine: E,
  options: NoInfer<Partial<OptionsOf<E>>> = {},
  { bots, timeout, opening = [], ...limits }: NoInfer<AsyncRunSettings<E>> = {},
): Promise<AsyncRunResult<E>> {
  const { state: first, save, seed, maxSteps } = start(engine, options, limits);
  const nextRuling = referee(engine, { bots, timeout, seed });
  let state = first as StateOf<E>;
  function play(action: unknown): void {
    state = engine.step(state, action).state as StateOf<E>;
    save.actions.push(copyJson(action));
  }
  for (const action of opening) play(action);

  let forfeit: AsyncRunResult<E>['forfeit'] = null;
  while (!forfeit && save.actions.length < maxSteps && !engine.outcome(state)) {
    const ruling = await nextRuling(state);
    if (ruling.forfeit) forfeit = ruling.forfeit;
    else play(ruling.action);
  }
  return { state, outcome: engine.outcome(state) as EndOf<E> | null, forfeit, save, seed };
}
