// RLE, the usual file of a pattern: `b` is dead, `o` alive, `$` ends a row, and a number repeats.
import { GameError, isIntegerIn, mismatch, type Text } from '@nsi/core';
import { createGrid, sizeOf } from '@nsi/grid';
import { A_BOARD, MAX_SIDE, type Bit, type Board } from './board';
import { requireBoard } from './evolve';
import { A_RULE, CONWAY, isRule, requireRule } from './rule';

const HEADER = /^x ?= ?(\d+) ?, ?y ?= ?(\d+)(?: ?, ?rule ?= ?(.+))?$/i;
const A_HEADER = { fr: 'un en-tête comme x = 3, y = 3', en: 'a header such as x = 3, y = 3' };
const A_RUN = { fr: 'b, o ou $, après un nombre ou non', en: 'b, o or $, after a number or not' };
const MAX_LINE = 70;

const badRle = (expected: Text, found: unknown): GameError =>
  mismatch('bad-rle', { fr: 'RLE', en: 'RLE' }, expected, found);

/** Reads an RLE file, as options for `init`. */
export function parseRle(text: string): { board: Board; rule: string } {
  if (typeof text !== 'string') throw badRle(A_HEADER, text);
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  const [first = '', ...rest] = lines.filter((line) => line !== '' && !line.startsWith('#'));
  const header = HEADER.exec(first.replace(/\s+/g, ' '));
  if (!header) throw badRle(A_HEADER, first);

  // An empty pattern is 0 × 0.
  const [columns, rows] = [header[1], header[2]].map((side) => Number(side) || 1);
  if (!isIntegerIn(Math.max(rows, columns), 1, MAX_SIDE)) throw badRle(A_BOARD, first);
  // Older files write B3/S23 as 23/3.
  const rule = (header.at(3) ?? CONWAY).replace(/^(\d*)\/(\d*)$/, 'B$2/S$1').toUpperCase();
  if (!isRule(rule)) throw badRle(A_RULE, rule);

  const board = createGrid<Bit>({ rows, columns }, () => 0);
  const [runs] = rest.join('').replace(/\s/g, '').split('!', 1);
  let [row, column] = [0, 0];
  for (const [run, digits, tag] of runs.matchAll(/(?=.)(\d*)(.?)/g)) {
    const count = Number(digits || 1);
    if (tag === '$') [row, column] = [row + count, 0];
    else if (tag === 'b' || tag === 'o') column += count;
    else throw badRle(A_RUN, run);
    if (tag !== 'o') continue;
    if (row >= rows || column > columns) throw overflow(first);
    board[row].fill(1, column - count, column);
  }
  return { board, rule };
}

/** The text of an RLE file, which keeps the size of the board. */
export function formatRle(board: Board, rule: string = CONWAY): string {
  requireBoard(board);
  requireRule(rule);
  const { rows, columns } = sizeOf(board);
  const tags = board.map((row) =>
    row
      .slice(0, row.lastIndexOf(1) + 1)
      .map((cell) => (cell ? 'o' : 'b'))
      .join(''),
  );
  const used = tags.slice(0, tags.findLastIndex(Boolean) + 1);
  const runs = used.join('$').replace(/b{2,}|o{2,}|\${2,}/g, (run) => `${run.length}${run[0]}`);
  // A line never ends between a number and its letter.
  const lines = `${runs}!`.match(new RegExp(`.{0,${MAX_LINE - 1}}\\D`, 'g')) ?? [];
  return [`x = ${columns}, y = ${rows}, rule = ${rule}`, ...lines, ''].join('\n');
}

function overflow(header: string): GameError {
  return new GameError('bad-rle', {
    fr: `RLE : le motif dépasse la taille annoncée (${header}).`,
    en: `RLE: the pattern is larger than its header says (${header}).`,
  });
}
