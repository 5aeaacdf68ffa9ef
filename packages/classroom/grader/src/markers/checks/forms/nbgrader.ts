// nbgrader's form: the subject is the solution, less the regions that it marks.
import { cellsOf, editCells, type Cell } from './cells';

const OPENING = /\bBEGIN (SOLUTION|HIDDEN TESTS|MARK SCHEME)\b/;
const AUTOTEST = /^([ \t]*)### (?:HASHED )?AUTOTEST (.*)/gm;
const STUB = {
  code: ['# YOUR CODE HERE', 'raise NotImplementedError()'],
  text: ['YOUR ANSWER HERE'],
};

export const hasRegions = (text: string): boolean =>
  OPENING.test(text) || /"nbgrader":\s*\{[^}]*"solution":\s*true/.test(text);

/** The cells that are worth points: tests, or else answers and tasks that she marks herself. */
export function gradedCells(json: string, starts: readonly number[]): object[] {
  return cellsOf(json, starts).flatMap(({ metadata, from, to }, rank) => {
    const { grade, solution, task, points, grade_id: id } = metadata?.nbgrader ?? {};
    if (!(grade === true || task === true) || !(Number(points) > 0)) return [];
    const name = typeof id === 'string' && id ? id : `cell ${rank + 1}`;
    return { name, from, to, points: Number(points), byHand: solution === true || task === true };
  });
}

export function hiddenLines(code: string): number[] {
  let isHidden = false;
  return code.split('\n').flatMap((line, rank) => {
    if (line.includes(' HIDDEN TESTS')) isHidden = line.includes('BEGIN');
    return isHidden ? rank + 1 : [];
  });
}

/** `### AUTOTEST f(1); f(2)` asks that these be compared with the solution's. */
export const withAutotests = (code: string): string =>
  code.replace(
    AUTOTEST,
    (_, margin: string, calls: string) => `${margin}print(${calls.replaceAll(';', ',')})`,
  );

export function withoutRegions(text: string, isNotebook: boolean): string {
  return isNotebook ? editCells(text, cleared) : outside(text, STUB.code);
}

/** An answer cell with no region is one as a whole. */
function cleared({ isCode, source, metadata }: Cell): string {
  const stub = isCode ? STUB.code : STUB.text;
  const isAnswer = metadata?.nbgrader?.solution === true && !source.includes('BEGIN SOLUTION');
  return isAnswer ? stub.join('\n') : outside(source, stub);
}

/** A region that is never closed runs to the end, so that nothing of it is handed out. */
function outside(text: string, stub: readonly string[]): string {
  let region: string | undefined;
  return text
    .split('\n')
    .flatMap((line) => {
      if (region !== undefined) {
        if (line.includes(`END ${region}`)) region = undefined;
        return [];
      }
      region = OPENING.exec(line)?.[1];
      if (region === undefined) return line;
      const margin = /^\s*/.exec(line)?.[0] ?? '';
      return region === 'SOLUTION' ? stub.map((one) => margin + one) : [];
    })
    .join('\n');
}
