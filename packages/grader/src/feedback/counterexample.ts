import type { Locale } from '@nsi/core';
import { repr, type ProgramFunction } from '@nsi/sandbox';
import { assertionSource, callSource, equality, shapedLike, type Signature } from './assertion';
import type { Attempt } from '../marking/attempt';
import type { CallCache } from '../marking/call-cache';
import { sizeOf } from '../exercise/case';
import { spoiltArgument, type Judged } from '../marking/judge';
import { MESSAGES } from './messages';
import type { Counterexample } from '../report';
import { guarded } from '../exercise/validate';
import { say, type Wording } from '../wording';

const MAX_SHOWN = 400;

/** The failures, smallest first. */
export function bySize(failures: readonly Judged[]): Judged[] {
  const sized = failures.map((judged) => ({ judged, size: sizeOf(judged.trial) }));
  return sized.sort((a, b) => a.size - b.size).map(({ judged }) => judged);
}

export async function counterexampleOf(
  cache: CallCache,
  attempt: Attempt,
  judged: Judged,
  found: ProgramFunction,
  locale: Locale,
): Promise<Counterexample> {
  const { task } = attempt;
  const { trial } = judged;
  const parameters = trial.args.map(
    (_, index) => (task.parameters ?? found.parameters).at(index) ?? `argument${index + 1}`,
  );
  const signature = { name: found.name, parameters };
  const picture = guarded(task.id, 'picture', () => task.picture?.(trial));
  const inFull = `${found.name}(${trial.args.map(repr).join(', ')})`;
  const isDrawn = picture !== undefined || inFull.length > MAX_SHOWN;
  const { expected, got, check } = compare(attempt, judged, signature);
  const assertion = await assertionOf(cache, attempt, judged, found, signature, check);
  return {
    call: isDrawn ? callSource(signature, trial.args).call : inFull,
    ...contrast(say(expected, locale), say(got, locale), locale),
    ...(picture !== undefined && { picture: say(picture, locale) }),
    ...(assertion !== undefined && { assertion }),
    ...(trial.output.trim() !== '' && { output: clip(withoutEscapes(trial.output).trimEnd(), 0) }),
  };
}

/** What was expected and what came, in words and as a Python condition. */
function compare(
  { task }: Attempt,
  { trial, verdict, flaw }: Judged,
  { parameters }: Signature,
): { expected: Wording; got: Wording; check: string } {
  const { expected, result, error, raises } = trial;
  const wanted = trial.after ?? trial.args;
  const argument = (index: number): ReturnType<typeof compare> => ({
    expected: `${parameters[index]} = ${repr(wanted[index])}`,
    got: `${parameters[index]} = ${repr(trial.argsAfter[index])}`,
    check: equality(parameters[index], wanted[index], trial.argsAfter[index]),
  });
  if (flaw === 'arguments') return argument(spoiltArgument(task, trial));
  const shown = trial.repr.endsWith('…') ? repr(result) : trial.repr;
  const got = verdict.got ?? (error ? MESSAGES.errorShown(error) : shown);
  if (!task.judge && raises) return { expected: raises.join(', '), got, check: '' };
  if (!task.judge && expected === undefined) return { ...argument(0), got };
  // A judge may accept many answers, but never the one that it has just refused.
  const refused =
    error || !isWritable(trial.repr) ? 'resultat is not None' : `resultat != ${trial.repr}`;
  const plain =
    task.judge || expected === undefined ? refused : equality('resultat', expected, result);
  return {
    expected:
      verdict.expected ??
      (expected === undefined ? MESSAGES.anotherAnswer : repr(shapedLike(expected, result))),
    got,
    check: verdict.check ?? trial.check ?? plain,
  };
}

const isWritable = (text: string): boolean => !/[<…]/.test(text);

/** Offered only once it has been seen to fail on the copy as it stands. */
async function assertionOf(
  cache: CallCache,
  attempt: Attempt,
  { trial, verdict }: Judged,
  found: ProgramFunction,
  signature: Signature,
  check: string,
): Promise<string | undefined> {
  const before = attempt.history ?? (verdict.before && [verdict.before]);
  const isolate = found.globals.some(({ name }) => signature.parameters.includes(name));
  const source =
    verdict.assertion ?? assertionSource(signature, { example: trial, check, before, isolate });
  if (trial.error?.kind === 'killed' || trial.error?.kind === 'crashed') return source;
  const { name, steps, seed } = attempt.callOf(attempt.history ? 0 : indexOf(attempt, trial));
  const calls = 2 + (before?.length ?? 0);
  const [{ error }] = await cache.callAll([{ name, source, seed, steps: steps && steps * calls }]);
  return error ? source : undefined;
}

const indexOf = (attempt: Attempt, trial: unknown): number =>
  attempt.judged.findIndex((judged) => judged.trial === trial);

/** Long values are cut round their first difference, so that two that differ never print alike. */
function contrast(
  expected: string,
  got: string,
  locale: Locale,
): { expected: string; got: string } {
  if (expected === got) return { expected, got: `${got} ${MESSAGES.lookalikeValue[locale]}` };
  let same = 0;
  while (expected[same] === got[same]) same++;
  const start = same < MAX_SHOWN - 20 ? 0 : same - MAX_SHOWN / 2;
  return { expected: clip(expected, start), got: clip(got, start) };
}

function clip(text: string, start: number): string {
  const end = start + MAX_SHOWN;
  const kept = text.slice(start, end).replace(/\p{Cs}/gu, '\uFFFD');
  return (start > 0 ? '…' : '') + kept + (end < text.length ? '…' : '');
}

/** Colours and cursor moves mean nothing on a page, and too much in a terminal. */
function withoutEscapes(text: string): string {
  return text.replace(/\p{Cc}(?<![\n\t\r])\[[\d;?]*[A-Za-z]|(?![\n\t])\p{Cc}/gu, '');
}
