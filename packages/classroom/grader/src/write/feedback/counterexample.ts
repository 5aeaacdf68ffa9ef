import type { Locale } from '@nsi/core';
import type { Evidence } from '../../exercise/marker';
import type { Counterexample } from '../../report';
import { say } from '../../wording';
import { MAX_SHOWN, MESSAGES } from '../../mark/messages';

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
