import { fromBase64 } from '@exodus/bytes/base64.js';
import { GameError, isIntegerIn, type Seat } from '@nsi/core';
import type { Copy } from '@nsi/grader';
import { describePrying, encodeValue, Sandbox, type Choices } from '@nsi/sandbox';
import type { Terms } from '../terms';
import type { Dialect } from './dialects';
import { forfeitError, readFault } from './explain';
import seat from './seat.py';

/** One way to take a copy: which of its functions plays, and how it is loaded. */
export interface Reading {
  readonly copy: Copy;
  readonly dialect: Dialect;
  readonly choices?: Choices;
}

export type Limits = Pick<Terms, 'steps' | 'signal'>;

/** The wall clock only catches what counts no steps, so it is far behind them on any machine. */
const STEPS_PER_SECOND = 150_000;
const LEAST_SECONDS = 30;

export async function open(
  { copy, dialect, choices }: Reading,
  { signal }: Limits,
): Promise<Sandbox> {
  const data = Object.entries(copy.data ?? {}).map(
    ([path, text]) => [path, fromBase64(text)] as const,
  );
  try {
    return await Sandbox.open(copy.files, {
      functions: [dialect.name],
      data: Object.fromEntries(data),
      trusted: { modules: { 'arena_seat.py': seat } },
      choices,
      // A signal each: Node warns when one has many listeners.
      signal: signal && AbortSignal.any([signal]),
    });
  } catch (error) {
    if ((error as { code?: unknown }).code !== 'cannot-load') throw error;
    throw new GameError('cannot-load', {
      fr: 'Le programme arrête Python dès son chargement.',
      en: 'The program brings Python down as it loads.',
    });
  }
}

/** Plays one game in a sandbox. A forfeit is a `GameError`. */
export function chooser(
  sandbox: Sandbox,
  { copy, dialect }: Reading,
  { player, random }: Seat<number>,
  { steps }: Limits,
): (view: unknown, legal: readonly unknown[]) => Promise<unknown> {
  const translate = dialect.translator(player);
  const seconds = Math.max(LEAST_SECONDS, Math.floor(steps / STEPS_PER_SECOND));
  return async (view, legal) => {
    const question = translate(view, legal);
    const request = {
      name: dialect.name,
      parameters: dialect.parameters,
      args: encodeValue(question.args),
      answers: encodeValue(question.answers),
      seed: random.getrandbits(32),
      steps,
    };
    const { value, error } = await sandbox.run('arena_seat.move', request, {
      keepState: true,
      seconds,
    });
    if (sandbox.prying) throw new GameError('illegal', describePrying(sandbox.prying));
    const { index, fault } = Object(value) as Record<string, unknown>;
    if (isIntegerIn(index, 0, legal.length - 1)) return legal[index];
    const name = sandbox.program.functions.get(dialect.name)?.name ?? dialect.name;
    const circumstances = { name, question, files: copy.files, steps };
    throw forfeitError(readFault(error ?? fault), circumstances);
  };
}
