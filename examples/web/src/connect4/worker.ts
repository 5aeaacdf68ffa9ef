// The bots and the solver think here, so that the page never freezes.
import * as connect4 from '@nsi/connect4';
import * as levels from '@nsi/connect4/bots';
import { forecast, perfect, Solver, type Forecast } from '@nsi/connect4/solver';
import { isGameError, seatBots } from '@nsi/core';

const bots = { ...levels, perfect };
let solver: Solver | undefined;

export type Hint = (Forecast & { readonly isBest: boolean }) | null;

function move(state: connect4.State, name: keyof typeof bots, seed: string): connect4.Action {
  return seatBots(connect4, { [state.turn]: bots[name] }, seed)(state);
}

function hints(state: connect4.State): Hint[] {
  const scores = (solver ??= new Solver()).analyse(state);
  const best = Math.max(...scores.filter((score) => score !== null));
  return scores.map((score) =>
    score === null ? null : { ...forecast(state, score), isBest: score === best },
  );
}

const tasks = { move, hints };

export type Tasks = typeof tasks;

addEventListener('message', ({ data }: MessageEvent<{ task: keyof Tasks; inputs: never[] }>) => {
  const perform: (...inputs: never[]) => unknown = tasks[data.task];
  try {
    postMessage({ answer: perform(...data.inputs) });
  } catch (error) {
    if (!isGameError(error)) throw error;
    postMessage({ refusal: { code: error.code, text: error.text } });
  }
});
