import { option, readOptions, type OptionTable, type Seat } from '@nsi/core';
import type { Copy } from '@nsi/grader';
import type { Seed } from '@nsi/rng';
import type { Progress } from './progress';

/** A pupil's copy, or a `Bot` or `AsyncBot` of the game. */
export type Entrant = Copy | { readonly name: string; readonly bot: (seat: Seat) => object };

/** The terms of a tournament. */
export interface TournamentOptions {
  /** The game's own options. If it takes a seed, the tournament gives it one for each opening. */
  readonly options?: object;
  /** How many games each pair plays: 2 by default. */
  readonly games?: number;
  /** Chooses the openings, the first Swiss round and the bots' chance: 0 by default. */
  readonly seed?: Seed;
  /** A Python bot's jumps and calls for one move: 5,000,000 by default. */
  readonly steps?: number;
  /** How many games at once: one for each core by default, up to 4. It changes no result. */
  readonly jobs?: number;
  /** Ends every bot, then rejects. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

type Numbers = Pick<TournamentOptions, 'games' | 'seed' | 'steps' | 'jobs'>;
export type Terms = Required<Numbers> & { readonly options: object; readonly signal?: AbortSignal };

/** Each job holds two Pythons of about 200 MB. */
const DEFAULT_JOBS = 4;

const { navigator } = globalThis as { navigator?: { hardwareConcurrency?: number } };
/** Node 20 has no `navigator`, so the Node layer fills this in. */
export const machine = { cores: navigator?.hardwareConcurrency ?? 1 };

const NUMBERS: OptionTable<Numbers> = {
  games: option.integer(
    { fr: 'Parties par rencontre', en: 'Games for each pair' },
    { min: 1, max: 100, default: 2 },
  ),
  seed: option.seed({ fr: 'Graine du tournoi', en: "The tournament's seed" }),
  steps: option.integer(
    { fr: 'Pas de calcul par coup', en: 'Steps for each move' },
    { min: 1, max: 500_000_000, default: 5_000_000 },
  ),
  jobs: option.integer({ fr: 'Parties à la fois', en: 'Games at once' }, { min: 1, max: 32 }),
};

export function readTerms(given: Omit<TournamentOptions, 'onProgress'>): Terms {
  const { options = {}, signal, ...numbers } = given;
  const read = readOptions<Numbers, 'seed' | 'jobs'>(NUMBERS, numbers);
  const { seed = 0, jobs = Math.min(machine.cores, DEFAULT_JOBS) } = read;
  return { ...read, seed, jobs, options, signal };
}
