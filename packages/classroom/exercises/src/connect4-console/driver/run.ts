// One run of a whole program, and what can be read from its screens in any language.
import type { CallError } from '@nsi/sandbox';

/** What is printed between two answers. */
export interface Screen {
  readonly text: string;
  /** The lines of the program that wait for the answer. Empty if the program is over. */
  readonly site: string;
}

/** Screen n comes after n answers. The last one is where the answers, or the program, ran out. */
export interface Run {
  readonly answers: readonly string[];
  readonly screens: readonly Screen[];
  /** A crash, or a loop that neither asks nor ends. */
  readonly error?: CallError;
}

/** Runs the program from its start. */
export type Runner = (answers: readonly string[]) => Promise<Run>;

export const lastScreen = ({ screens }: Run): Screen => screens[screens.length - 1];

export const isAsking = (run: Run): boolean => lastScreen(run).site !== '';

export const linesOf = (text: string): string[] =>
  text.split('\n').filter((line) => line.trim() !== '');

/** Each word as its set of letters, so that rows such as `XXO` and `OXO` are no new words. */
export function wordsOf(text: string): string[] {
  const words = text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const letters = [...new Set(words)].map((word) => [...new Set(word)].sort().join(''));
  return [...new Set(letters)].filter(({ length }) => length >= 3);
}

/** The last line with a word among the last three, if any. */
export function questionOf({ text }: Screen): string {
  const lines = linesOf(text.slice(-1000)).slice(-3);
  return lines.findLast((line) => wordsOf(line).length > 0)?.trim() ?? '';
}

export const withoutNumbers = (text: string): string => text.replace(/\d+/g, '0');

/** Asked by the same lines, whatever names it holds; or by other lines, in the same words. */
export function asksTheSame(one: Screen, other: Screen): boolean {
  if (one.site === '' || other.site === '') return false;
  if (one.site === other.site) return true;
  const question = withoutNumbers(questionOf(one));
  return question !== '' && question === withoutNumbers(questionOf(other));
}
