// A remark on a teacher's file, with the place that it concerns.
import { GameError, type Text } from '@nsi/core';
import { text } from '../../wording';
import type { Sheet, Understanding } from './understanding';
import { wordsOf, type Remark } from './remarks';

/** Enough of her files to name a line of them. */
export interface Place {
  readonly main: string;
  readonly sheets?: readonly Sheet[];
}

function locate({ main, sheets = [] }: Place, whole = 0): Sheet & { line: number } {
  const sheet = sheets.findLast(({ from }) => from <= whole) ?? { path: main, from: 1, starts: [] };
  return { ...sheet, line: whole - sheet.from + 1 };
}

/** With its file, unless that is the solution. */
export function lineOf(place: Place, whole: number): Text {
  const { path, starts, line } = locate(place, whole);
  const file = path === place.main ? '' : `${path}, `;
  const cell = starts.findLastIndex((start) => start <= line);
  if (cell === -1) return text(`${file}ligne ${line}`, `${file}line ${line}`);
  const within = line - starts[cell] + 1;
  return text(
    `${file}cellule de code ${cell + 1}, ligne ${within}`,
    `${file}code cell ${cell + 1}, line ${within}`,
  );
}

/** The remark, after its file and line. */
export function textOf(place: Place, remark: Remark): Text {
  const main = locate(place, remark.line).path;
  const line = remark.line ? lineOf({ ...place, main }, remark.line) : undefined;
  const [words, at] = [wordsOf(remark), (locale: 'fr' | 'en') => (line ? `, ${line[locale]}` : '')];
  return text(`${main}${at('fr')} : ${words.fr}`, `${main}${at('en')}: ${words.en}`);
}

export function refusal(place: Place, remark: Remark): GameError {
  const { fr, en } = textOf(place, remark);
  const { path, line } = locate(place, remark.line);
  const message = text(`Erreur dans l’exercice, ${fr}`, `Fault in the exercise, ${en}`);
  return new GameError('bad-exercise', message, {
    file: path,
    line: remark.line && line,
    kind: remark.kind,
  });
}

/** Throws for the first fault of her file that would spoil the marks of these tasks. */
export function refuseFaults(
  { plan, sheets, problems }: Understanding,
  due: readonly { readonly id: string }[],
): void {
  const isDue = (task: string): boolean =>
    due.some(({ id }) => id === (plan.aliases[task] ?? task));
  const problem = problems.find(({ tasks }) => !tasks?.length || tasks.some(isDue));
  if (problem) throw refusal({ main: plan.main, sheets }, problem);
}
