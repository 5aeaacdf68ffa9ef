// Works out where a display puts each cell, whatever its characters, frames and colours:
// a cell is wherever the output changes with that cell and with nothing else.
import type { Board, Disc } from '@nsi/connect4';
import type { Cell } from '@nsi/grid';
import { Random } from '@nsi/rng';
import { range } from '../range';
import { COLUMNS, ROWS } from './convention';

const ESCAPE = String.fromCharCode(27);
const COLOUR = `${ESCAPE}\\[[\\d;]*m`;
const RESET_OR_MOVE = new RegExp(
  `${ESCAPE}\\[(?:(?:0*|39|49|22)m|[\\d;?]*[A-LN-Za-ln-z])|${ESCAPE}c|\\r`,
  'g',
);
const LETTER = new RegExp(`(?:${COLOUR})*\\P{M}\\p{M}*`, 'gu');
const WIDE = /\p{Emoji_Presentation}|\uFE0F/u;
/** Blank lines printed to clear the screen. */
const GAP = /(?: ?\n){20,}/g;
const MAX_LINES = 100;
const MAX_TOKENS = 200;

const letters = (line: string): string[] => line.match(LETTER) ?? [];

/** Ways to cut a line, so that its cells keep their rank whatever they hold. */
const CUTS: ((line: string) => string[])[] = [
  letters,
  (line) => line.split(/[\s|│║,]+/).filter(Boolean),
  (line) => letters(line).flatMap((letter) => (WIDE.test(letter) ? [letter, ''] : [letter])),
  (line) => line.split(/[|│║,\t\]]/),
];

export const linesOf = (output: string): string[] =>
  output.replace(RESET_OR_MOVE, '').replace(GAP, '\n').split('\n').slice(0, MAX_LINES);

export const withoutColours = (line: string): string => line.replace(new RegExp(COLOUR, 'g'), '');

/** Boards on which each cell takes the three values, in an order that no other cell shares. */
export const SAMPLES: readonly Board[] = (() => {
  const random = new Random('display');
  const heights = range(27).map((index) => Math.min(index % 9, ROWS));
  const columns = range(COLUMNS).map(() => random.sample(heights, heights.length));
  const colours = range(ROWS).map(() =>
    columns.map((column) => random.sample(range(column.length), column.length)),
  );
  return heights.map((_, sample) =>
    range(ROWS).map((row) =>
      columns.map((column, index): Disc => {
        if (ROWS - row > column[sample]) return 0;
        return colours[row][index][sample] % 2 === 0 ? 1 : 2;
      }),
    ),
  );
})();

/** A token of the output, and what it is for each value of the cell that it shows. */
interface Spot {
  readonly line: number;
  readonly rank: number;
  readonly tokens: readonly string[];
}

export class Layout {
  readonly cellsShown: number;
  private readonly spots: Spot[][][];
  /** The fewest tokens that a cell takes. */
  private readonly width: number;

  /** `outputs` are the displays of `SAMPLES`. */
  static learn(outputs: readonly string[]): Layout {
    let best = new Layout(CUTS[0], outputs);
    for (const cut of CUTS.slice(1)) {
      if (best.cellsShown === ROWS * COLUMNS) break;
      const other = new Layout(cut, outputs);
      if (other.cellsShown > best.cellsShown) best = other;
    }
    return best;
  }

  private constructor(
    private readonly cut: (line: string) => string[],
    outputs: readonly string[],
  ) {
    const pages = outputs.map((output) => this.read(output));
    const changing = range(Math.max(0, ...pages.map((page) => page.length))).flatMap((line) =>
      range(Math.max(...pages.map((page) => page.at(line)?.length ?? 0)))
        .map((rank) => ({ line, rank, seen: pages.map((page) => tokenAt(page, line, rank)) }))
        .filter(({ seen }) => seen.some((token) => token !== seen[0])),
    );
    this.spots = range(ROWS).map((row) =>
      range(COLUMNS).map((column) =>
        changing.flatMap(({ line, rank, seen }) => {
          const tokens: string[] = [];
          const follows = seen.every(
            (token, sample) => (tokens[SAMPLES[sample][row][column]] ??= token) === token,
          );
          return follows ? [{ line, rank, tokens }] : [];
        }),
      ),
    );
    const widths = this.spots.flat().map((spots) => spots.length);
    this.width = Math.min(...widths.filter(Boolean));
    this.cellsShown = this.spots.flat().filter(tellApart).length;
  }

  read(output: string): string[][] {
    return linesOf(output).map((line) => this.cut(line).slice(0, MAX_TOKENS));
  }

  /** Whether the cell's three values look different. */
  tellsApart({ row, column }: Cell): boolean {
    return tellApart(this.spots[row][column]);
  }

  isRepeated({ row, column }: Cell): boolean {
    return this.spots[row][column].length >= 2 * this.width;
  }

  shows(page: string[][], { row, column }: Cell, disc: Disc): boolean {
    return this.spots[row][column].every(
      ({ line, rank, tokens }) => tokenAt(page, line, rank) === tokens[disc],
    );
  }

  placeOf({ row, column }: Cell): { line: number; rank: number } | undefined {
    return this.spots[row][column].at(0);
  }
}

function tellApart(spots: readonly Spot[]): boolean {
  const looks = [0, 1, 2].map((disc) => spots.map(({ tokens }) => tokens[disc]).join('\n'));
  return new Set(looks).size === 3;
}

/** Spaces at the end of a line may have been cut. */
const tokenAt = (page: string[][], line: number, rank: number): string =>
  page.at(line)?.at(rank) ?? ' ';
