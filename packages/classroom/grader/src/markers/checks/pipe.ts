// The way to runtime/_checks, which runs in the sandbox beside the program.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { Sandbox, type CallError, type SandboxOptions } from '@nsi/sandbox';
import { NAMED_COLOURS } from '@nsi/turtle';
import { refusal, type Place } from './problems';
import modules from './runtime?python';
import type { Attempt, Rehearsal } from './outcomes';
import type { Plan } from './understanding';

/** What `from nsi import …` gives a teacher's file: `serverModule` and `pythonClient` of @nsi/rpc. */
export interface Engines {
  readonly module: string;
  readonly client: string;
}

export interface PythonOptions {
  readonly engines?: Engines;
  readonly signal?: AbortSignal;
}

type Request = Readonly<Record<string, unknown> & { plan?: Plan }>;

/** Behind the budgets of steps, for all the checks of one task. */
const SECONDS = 120;

export function loadingOf(
  data: Readonly<Record<string, string>>,
  engines: Engines | undefined,
): Pick<SandboxOptions, 'trusted' | 'data'> {
  const entries = Object.entries(data).map(([path, text]) => [path, fromBase64(text)] as const);
  return {
    data: Object.fromEntries(entries),
    trusted: engines
      ? { modules: { ...modules, 'nsi.py': engines.client }, service: engines.module }
      : { modules },
  };
}

/** A sandbox with no copy in it, for the teacher's code alone. */
export async function withoutCopy<T>(
  data: Readonly<Record<string, string>> = {},
  { engines, signal }: PythonOptions,
  work: (sandbox: Sandbox) => Promise<T>,
): Promise<T> {
  const sandbox = await Sandbox.open({}, { functions: [], ...loadingOf(data, engines), signal });
  return work(sandbox).finally(() => sandbox.close());
}

/** Calls a function of entry.py. `otherwise` answers if Python was stopped or crashed. */
export async function ask<T>(
  sandbox: Sandbox,
  name: string,
  request: Request,
  otherwise: (error: CallError) => T,
  seconds?: number,
): Promise<T> {
  const draws = Object.values(request.plan?.habits ?? {}).some((habits) => habits?.draws);
  const argument = draws ? { ...request, colours: NAMED_COLOURS } : request;
  const { value, error } = await sandbox.run(`_checks.entry.${name}`, argument, { seconds });
  return error ? otherwise(error) : (value as T);
}

/** As `ask`, of the teacher's code alone: if it stops Python, her file is refused. */
export function askOfHers<T>(
  sandbox: Sandbox,
  name: string,
  request: Request,
  place: Place,
): Promise<T> {
  const stopped = (error: CallError): never => {
    const kind =
      error.kind === 'killed' ? 'timeout' : error.kind === 'exception' ? 'error' : 'memory';
    throw refusal(place, { kind, error });
  };
  return ask<T>(sandbox, name, request, stopped, SECONDS);
}

export const rehearse = (
  sandbox: Sandbox,
  plan: Plan,
  task: string,
  seed: number | string,
): Promise<Rehearsal> => askOfHers(sandbox, 'rehearse', { plan, task, seed }, plan);

export const tryMutant = (
  sandbox: Sandbox,
  trial: Request,
): Promise<Pick<Attempt, 'isPassed' | 'passed'>> =>
  ask(sandbox, 'try_mutant', trial, () => ({ isPassed: false, passed: 0 }));
