import { option, readOptions, type OptionTable } from '@nsi/core';
import type { Maze } from './maze';
import { planOf, split, type PictureOptions } from './plan';

/** The characters that walls are made of: `┌───┐`, `+---+` or `###`. */
export type TextStyle = 'box' | 'ascii' | 'blocks';

/** What `toText` takes. */
export interface TextOptions extends PictureOptions {
  readonly style?: TextStyle;
}

export interface Alphabet {
  /** The characters from one corner to the next. */
  readonly stride: number;
  /** By the walls that meet there: 1 on the left + 2 on the right + 4 below + 8 above. */
  readonly corners: string;
  readonly across: string;
  readonly upright: string;
  readonly trace: string;
}

export const ALPHABETS: Record<TextStyle, Alphabet> = {
  box: { stride: 4, corners: '·╴╶─╷┐┌┬╵┘└┴│┤├┼', across: '─', upright: '│', trace: '•' },
  ascii: { stride: 4, corners: '+'.repeat(16), across: '-', upright: '|', trace: '*' },
  blocks: { stride: 2, corners: '#'.repeat(16), across: '#', upright: '#', trace: '.' },
};

/** The choice of characters, as a table for a command line or a form. */
export const textOptions: OptionTable<{ style?: TextStyle }> = {
  style: option.oneOf(
    { fr: 'Caractères des murs, en texte', en: 'Characters of the walls, in text' },
    { values: ['box', 'ascii', 'blocks'], default: 'box' },
  ),
};

/** The maze in lines of text, which `parseMaze` reads back. */
export function toText(maze: Maze, given: TextOptions = {}): string {
  const [style, rest] = split(given, 'style');
  const alphabet = ALPHABETS[readOptions(textOptions, { style }).style];
  const { path, hasWallAbove, hasWallLeftOf } = planOf(maze, rest);
  const { stride, corners, across, upright, trace } = alphabet;

  // Corners, walls and cells make one lattice, twice as fine as the maze.
  const width = 2 * maze.columns + 1;
  const isTraced = new Uint8Array((2 * maze.rows + 1) * width);
  for (const [index, { row, column }] of path.entries()) {
    const before = path[Math.max(0, index - 1)];
    isTraced[(2 * row + 1) * width + 2 * column + 1] = 1;
    isTraced[(row + before.row + 1) * width + column + before.column + 1] = 1;
  }

  const padding = ' '.repeat(stride / 2 - 1);
  const wall = across.repeat(stride - 1);
  const gaps = [' ', trace];
  const wideGaps = gaps.map((gap) => padding + gap + padding);
  const piece = (y: number, x: number): string => {
    const row = y >> 1;
    const column = x >> 1;
    const traced = isTraced[y * width + x];
    if (x % 2 === 1) return y % 2 === 0 && hasWallAbove(row, column) ? wall : wideGaps[traced];
    if (y % 2 === 1) return hasWallLeftOf(row, column) ? upright : gaps[traced];
    return corners[
      Number(hasWallAbove(row, column - 1)) +
        2 * Number(hasWallAbove(row, column)) +
        4 * Number(hasWallLeftOf(row, column)) +
        8 * Number(hasWallLeftOf(row - 1, column))
    ];
  };
  return Array.from({ length: 2 * maze.rows + 1 }, (_, y) =>
    Array.from({ length: width }, (_, x) => piece(y, x))
      .join('')
      .trimEnd(),
  ).join('\n');
}
