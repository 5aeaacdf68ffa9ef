import type { Locale } from '@nsi/core';
import { repr } from '@nsi/sandbox';
import type { Task } from '../../exercise/exercise';
import type { Evidence } from '../../exercise/marker';
import { guarded } from '../../exercise/validate';
import { callSource, shapedLike } from '../../markers/cases/assertion';
import { shownArgument, type Failure } from '../../markers/cases/failure';
import type { Counterexample } from '../../report';
import { say } from '../../wording';
import { MESSAGES } from '../../mark/messages';

const MAX_SHOWN = 400;

export function counterexampleOf(evidence: Evidence, locale: Locale): Counterexample {
  const { call, expected, got, picture, assertion, output = '' } = evidence;
  return {
    call: say(call, locale),
    ...contrast(say(expected, locale), say(got, locale), locale),
    ...(picture !== undefined && { picture: say(picture, locale) }),
    ...(assertion !== undefined && { assertion }),
    ...(output.trim() !== '' && { output: clip(withoutEscapes(output).trimEnd(), 0) }),
  };
}

export function evidenceOf(task: Task, failure: Failure): Evidence {
  const { trial, signature, assertion } = failure;
  const picture = guarded(task.id, 'picture', () => task.picture?.(trial));
  const inFull = `${signature.name}(${trial.args.map(repr).join(', ')})`;
  const isDrawn = picture !== undefined || inFull.length > MAX_SHOWN;
  const call = isDrawn ? callSource(signature, trial.args).call : inFull;
  return { call, ...compare(task, failure), picture, assertion, output: trial.output };
}

function compare(task: Task, failure: Failure): Pick<Evidence, 'expected' | 'got'> {
  const { trial, verdict, flaw, signature } = failure;
  const { expected, result, error, raises } = trial;
  const shown = trial.repr.endsWith('…') ? repr(result) : trial.repr;
  const got = verdict.got ?? (error ? MESSAGES.errorShown(error) : shown);
  const index = shownArgument(task, failure);
  if (index !== -1) {
    const name = signature.parameters[index];
    return {
      expected: `${name} = ${repr((trial.after ?? trial.args)[index])}`,
      got: flaw === 'arguments' ? `${name} = ${repr(trial.argsAfter[index])}` : got,
    };
  }
  if (!task.judge && raises) return { expected: raises.join(', '), got };
  const right =
    expected === undefined ? MESSAGES.anotherAnswer : repr(shapedLike(expected, result));
  return { expected: verdict.expected ?? right, got };
}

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
