// nbgrader's form: the subject is the solution, less the regions that it marks.
import { editCells, type Cell } from './cells';

const OPENING = /\bBEGIN (SOLUTION|HIDDEN TESTS|MARK SCHEME)\b/;
const STUB = {
  code: ['# YOUR CODE HERE', 'raise NotImplementedError()'],
  text: ['YOUR ANSWER HERE'],
};

export const hasRegions = (text: string): boolean =>
  OPENING.test(text) || /"nbgrader":\s*\{[^}]*"solution":\s*true/.test(text);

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
