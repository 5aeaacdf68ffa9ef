import { overlay, removeFullRows } from '@nsi/grid';
import { badArgument } from './argument';
import { emptyBoard, maskOf, ROWS, type Board } from './board';
import { spawned } from './move';
import { isQueue } from './options';
import { cellsOf, type Piece } from './piece';
import { countPlaces, search } from './search';
import { KINDS, type Kind } from './shape';

const MAX_DEPTH = 6;
const MAX_REMEMBERED = 1_000_000;
/** Enough rows for one more piece on a stack. */
const ROOM = emptyBoard(4);
/** Published figures start a piece on the top visible row, one below the game's spawn. */
const START_ROW = 1;

/** How many ways there are to place a whole queue on an empty board, with SRS and no hold. */
export function perft(queue: string): number {
  if (!isQueue(queue, MAX_DEPTH)) {
    const expected = {
      fr: `au plus ${MAX_DEPTH} lettres de ${KINDS.join('')}`,
      en: `at most ${MAX_DEPTH} letters of ${KINDS.join('')}`,
    };
    throw badArgument('queue', expected, queue);
  }
  const known = new Map<string, number>();

  // A board here is its stack alone, since all is free above a grid.
  function startOn(board: Board, depth: number): Piece {
    return spawned('guideline', board, queue[depth] as Kind, board.length - ROWS + START_ROW);
  }

  function count(before: Board, depth: number): number {
    if (depth === queue.length) return 1;
    const stack = before.filter((row) => row.some(Boolean));
    const name = String.fromCharCode(depth, ...stack.map(maskOf));
    const remembered = known.get(name);
    if (remembered !== undefined) return remembered;

    const board = [...ROOM, ...stack];
    const last = depth + 2 === queue.length && startOn(board, depth + 1);
    let paths = 0;
    for (const { piece } of search('guideline', board, startOn(board, depth))) {
      const after = removeFullRows(overlay(board, cellsOf(piece), piece.kind), null);
      paths += last ? countPlaces('guideline', after, last) : count(after, depth + 1);
    }
    if (known.size < MAX_REMEMBERED) known.set(name, paths);
    return paths;
  }

  return count(ROOM, 0);
}
