// The solver thinks here, so that the page never freezes.
import type { State } from '@nsi/connect4';
import { forecast, Solver, type Forecast } from '@nsi/connect4/solver';
import { isGameError, type Text } from '@nsi/core';

export type Hint = (Forecast & { readonly isBest: boolean }) | null;
export type Reply = { readonly hints: Hint[] } | { readonly refusal: Text };

const solver = new Solver();

function hintsFor(state: State): Hint[] {
  const scores = solver.analyse(state);
  const best = Math.max(...scores.filter((score) => score !== null));
  return scores.map((score) =>
    score === null ? null : { ...forecast(state, score), isBest: score === best },
  );
}

addEventListener('message', ({ data }: MessageEvent<State>) => {
  try {
    postMessage({ hints: hintsFor(data) } satisfies Reply);
  } catch (error) {
    if (!isGameError(error)) throw error;
    postMessage({ refusal: error.text } satisfies Reply);
  }
});
