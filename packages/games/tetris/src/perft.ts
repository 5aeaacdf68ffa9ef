import { overlay, removeFullRows } from '@nsi/grid';
import { badArgument } from './argument';
import { emptyBoard, HIDDEN_ROWS, maskOf, ROWS, type Board } from './board';
import { spawned } from './move';
import { isQueue } from './options';
import { cellsOf, displaced } from './piece';
import { search } from './search';
import { KINDS, type Kind } from './shape';

const MAX_DEPTH = 6;
const MAX_REMEMBERED = 1_000_000;
const BOX_HEIGHT = 4;
/** Published figures start a piece on the top visible row, one below the game's spawn. */
const START_ROW = HIDDEN_ROWS;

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

  function count(board: Board, depth: number): number {
    const top = board.findIndex((row) => row.some(Boolean));
    const stack = top === -1 ? [] : board.slice(top);
    const name = String.fromCharCode(depth, ...stack.map(maskOf));
    const remembered = known.get(name);
    if (remembered !== undefined) return remembered;

    // In open air every column and turn can be reached, so the search may start above the stack.
    const piece = spawned('guideline', board, queue[depth] as Kind, START_ROW + 1);
    const air = Math.max(0, board.length - stack.length - BOX_HEIGHT - piece.row);
    const places = search('guideline', board, displaced(piece, air, 0));

    let paths = 0;
    if (depth === queue.length - 1) paths = places.length;
    else {
      for (const place of places) {
        const next = removeFullRows(overlay(board, cellsOf(place.piece), piece.kind), null);
        paths += count(next, depth + 1);
      }
    }
    if (known.size < MAX_REMEMBERED) known.set(name, paths);
    return paths;
  }

  return queue === '' ? 1 : count(emptyBoard(HIDDEN_ROWS + ROWS), 0);
}
