import type { Board } from './board';

/** A board from rows such as `.#.` or `010`, which spaces, lines or "/" separate. */
export function readRows(text: string): unknown[][] {
  const cells: Partial<Record<string, number>> = { '.': 0, '0': 0, '#': 1, '1': 1, O: 1, '*': 1 };
  return text
    .trim()
    .split(/[\s/]+/)
    .map((row) => Array.from(row, (cell) => cells[cell] ?? cell));
}

const DRAWINGS = {
  empty: '.',
  block: '## ##',
  beehive: '.##. #..# .##.',
  blinker: '###',
  toad: '.### ###.',
  beacon: '##.. ##.. ..## ..##',
  pentadecathlon: '..#....#.. ##.####.## ..#....#..',
  glider: '.#. ..# ###',
  spaceship: '#..#. ....# #...# .####',
  'r-pentomino': '.## ##. .#.',
  diehard: '......#. ##...... .#...###',
  acorn: '.#..... ...#... ##..###',
  pulsar: `
    ..###...###..
    .............
    #....#.#....#
    #....#.#....#
    #....#.#....#
    ..###...###..
    .............
    ..###...###..
    #....#.#....#
    #....#.#....#
    #....#.#....#
    .............
    ..###...###..`,
  'glider-gun': `
    ........................#...........
    ......................#.#...........
    ............##......##............##
    ...........#...#....##............##
    ##........#.....#...##..............
    ##........#...#.##....#.#...........
    ..........#.....#.......#...........
    ...........#...#....................
    ............##......................`,
};

/** The name of a well-known pattern. */
export type PatternName = keyof typeof DRAWINGS;

export const PATTERN_NAMES = Object.keys(DRAWINGS) as PatternName[];

export const patternNamed = (name: PatternName): Board => readRows(DRAWINGS[name]) as Board;
