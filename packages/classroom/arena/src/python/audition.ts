// Finds the bot in a copy: each way to read it is tried on a few positions, the likeliest first.
import { isGameError, type Engine, type Text } from '@nsi/core';
import { withoutSelfTest, type Copy } from '@nsi/grader';
import { Random } from '@nsi/rng';
import type { Program, Sandbox } from '@nsi/sandbox';
import { randomGame, statesOf } from '../openings';
import { stopwatch } from '../progress';
import type { Terms } from '../terms';
import { dialectsOf } from './dialects';
import { absentModules } from './explain';
import { readingsOf, whyNoBot, type Option } from './readings';
import { chooser, open, type Reading } from './seat';

export interface Found {
  readonly reading: Reading;
  readonly notes: readonly Text[];
  /** What a game of so many moves should cost it. */
  readonly secondsFor: (moves: number) => number;
}

interface Trial extends Omit<Found, 'notes'> {
  readonly hasPlayed: boolean;
  readonly program: Program;
}

const SAMPLE_MOVES = 40;
const TURNS_IN_DOUBT = 4;

export async function audition(
  engine: Engine,
  given: Copy,
  terms: Terms,
): Promise<Found | { readonly problem: Text }> {
  if (given.problem) return { problem: given.problem };
  const copy = { ...given, files: withoutSelfTest(given.files) };
  const dialects = dialectsOf(engine);
  const states = statesOf(engine, randomGame(engine, terms.options, 0, SAMPLE_MOVES));
  const turns = states.filter((state) => engine.toPlay(state).length > 0);

  const programs: Program[] = [];
  const doubtful: Option[] = [];
  const found = ({ reading, program, secondsFor }: Trial, { note }: Option): Found => {
    const absent = program.absentModules.length > 0 && absentModules(program.absentModules);
    const notes = [note, absent, ...(copy.review ? (copy.notes ?? []) : [])];
    return { reading, secondsFor, notes: notes.filter((one) => typeof one === 'object') };
  };
  try {
    for (const dialect of dialects) {
      const program = await within({ copy, dialect }, terms, (sandbox) => sandbox.program);
      const { declared, guessed } = readingsOf({ copy, dialect }, program, dialect === dialects[0]);
      programs.push(program);
      doubtful.push(...guessed);
      let fallback: Found | undefined;
      for (const option of declared) {
        const trial = await tryOut(engine, option.reading, turns.slice(2, 3), terms);
        if (option.accepts?.(trial.program) === false) continue;
        if (trial.hasPlayed) return found(trial, option);
        fallback ??= found(trial, option);
      }
      // It is plainly meant as a bot, so its forfeits will tell its author what is wrong.
      if (fallback) return fallback;
    }
    for (const option of doubtful) {
      const trial = await tryOut(engine, option.reading, turns.slice(-TURNS_IN_DOUBT), terms);
      if (trial.hasPlayed) return found(trial, option);
    }
  } catch (error) {
    if (isGameError(error) && error.code === 'cannot-load') return { problem: error.text };
    throw error;
  }
  return { problem: whyNoBot(dialects[0], programs[0]) };
}

async function within<T>(
  reading: Reading,
  terms: Terms,
  use: (sandbox: Sandbox) => T | Promise<T>,
): Promise<T> {
  const sandbox = await open(reading, terms);
  try {
    return await use(sandbox);
  } finally {
    await sandbox.close();
  }
}

function tryOut(
  engine: Engine,
  reading: Reading,
  turns: readonly unknown[],
  terms: Terms,
): Promise<Trial> {
  const elapsed = stopwatch();
  return within(reading, terms, async (sandbox) => {
    const loading = elapsed();
    let hasPlayed = true;
    try {
      for (const state of turns) {
        const [player] = engine.toPlay(state);
        const choose = chooser(sandbox, reading, { player, random: new Random(0) }, terms);
        const legal = engine.legalMoves?.(state, player) ?? engine.legalActions(state);
        await choose(engine.view(state, player), legal);
      }
    } catch (error) {
      if (!isGameError(error)) throw error;
      hasPlayed = false;
    }
    const move = (elapsed() - loading) / Math.max(turns.length, 1);
    const secondsFor = (moves: number): number => loading + move * (hasPlayed ? moves : 1);
    return { reading, hasPlayed, program: sandbox.program, secondsFor };
  });
}
