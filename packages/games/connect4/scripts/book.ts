// Makes the opening book: tsx packages/games/connect4/scripts/book.ts <plies> <journal>
//
// Only the deepest positions are searched, and the others follow by minimax. Each score goes to the
// journal as it is found, so a run that was stopped carries on from there. Eight plies, which have
// 91,295 positions at the last, take about half an hour of one core and a table of 2 GB.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fromMoves, init, legalActions, step, type State } from '../src/index';
import { ABSENT, letterOf, placeOf } from '../src/solver/book';
import { positionOf } from '../src/solver/position';
import { negate } from '../src/solver/score';
import { Solver } from '../src/solver/solver';

const CENTRE_FIRST = [3, 2, 4, 1, 5, 0, 6];

const [depth, journal] = process.argv.slice(2);
const plies = Number(depth);
if (process.argv.length !== 4 || !/^([1-9]|10)$/.test(depth)) {
  console.error('Usage: book.ts <plies, from 1 to 10> <journal file, made or resumed>');
  process.exit(2);
}

function keyOf(state: State): string {
  const { shape, index } = placeOf(positionOf(state));
  return `${shape} ${index}`;
}

/** A line cut short by a crash has no final semicolon, and is solved again. */
function readJournal(): Map<string, number> {
  const text = existsSync(journal) ? readFileSync(journal, 'utf8') : '';
  const lines = Array.from(text.matchAll(/^([1-7]+) (-?\d+);$/gm));
  return new Map(lines.map(([, moves, score]) => [keyOf(fromMoves(moves)), Number(score)]));
}

const solver = new Solver({ book: false, tableMegabytes: 2048 });
const solved = readJournal();
const scores = new Map<string, number>();

function solve(state: State, moves: string): number {
  const score = solver.solve(state);
  appendFileSync(journal, `\n${moves} ${score};`);
  if (solved.set(keyOf(state), score).size % 500 === 0) {
    const seconds = Math.round(process.cpuUsage().user / 1e6);
    console.error(`${solved.size} solved; this run: ${solver.nodes} nodes, ${seconds} s`);
  }
  return score;
}

/** Depth first, so that each position comes just after neighbours that have filled the table. */
function visit(state: State, moves: string): number {
  if (state.winner) return solver.solve(state);
  const key = keyOf(state);
  const score =
    scores.get(key) ??
    (moves.length === plies ? (solved.get(key) ?? solve(state, moves)) : bestReply(state, moves));
  scores.set(key, score);
  return score;
}

function bestReply(state: State, moves: string): number {
  const columns = CENTRE_FIRST.filter((column) => legalActions(state).includes(column));
  const after = (column: number): number =>
    visit(step(state, column).state, `${moves}${column + 1}`);
  return negate(Math.min(...columns.map(after)));
}

function bookSource(): string {
  const shapes = new Map<string, (string | undefined)[]>();
  for (const [key, score] of scores) {
    const [shape, index] = key.split(' ');
    const letters = shapes.get(shape) ?? [];
    letters[Number(index)] = letterOf(score);
    shapes.set(shape, letters);
  }
  const lines = Array.from(shapes, ([shape, letters]) => {
    return `  '${shape}': '${Array.from(letters, (letter) => letter ?? ABSENT).join('')}',`;
  });
  return `// Every position up to ${plies} plies, written by scripts/book.ts. book.ts describes the format.
import type { Book } from './book';

export const BOOK: Book = {
${lines.sort().join('\n')}
};
`;
}

visit(init(), '');
writeFileSync(new URL('../src/solver/book-data.ts', import.meta.url), bookSource());
console.error(`Wrote ${scores.size} positions.`);
