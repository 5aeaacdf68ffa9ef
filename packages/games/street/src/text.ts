import { requireStreet } from './check';
import type { Building, Street } from './street';

const OPENINGS = {
  window: ['┌┬┐', '└┴┘', '   '],
  'french-window': ['┌┬┐', '│││', '╪╪╪'],
  square: ['┌─┐', '│·│', '│ │'],
  round: ['╭─╮', '│·│', '│ │'],
};
const ROOFS = {
  flat: ['▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄'],
  triangular: ['      ▄▄█▄▄      ', '  ▄▄█████████▄▄  ', '▀███████████████▀'],
};
const BETWEEN_FLOORS = ' ├─────────────┤ ';
const WIDTH = BETWEEN_FLOORS.length;

/** The street in lines of text, 18 characters a building, without its colours. */
export function toText(street: Street): string {
  requireStreet(street);
  const pictures = street.buildings.map(linesOf);
  const height = Math.max(...pictures.map((lines) => lines.length));
  const lines = Array.from({ length: height }, (_, row) =>
    pictures.map((picture) => picture.at(row - height) ?? ' '.repeat(WIDTH)).join(' '),
  );
  return [...lines.map((line) => line.trimEnd()), '▀'.repeat(lines[0].length)].join('\n');
}

function linesOf({ door, floors, roof }: Building): string[] {
  const groundFloor = [0, 1, 2].map((place) => (place === door.place ? door.top : 'window'));
  const upstairs = floors.toReversed().flatMap((floor) => [...level(floor), BETWEEN_FLOORS]);
  return [...ROOFS[roof], ...upstairs, ...level(groundFloor)];
}

function level(openings: readonly (keyof typeof OPENINGS)[]): string[] {
  return [0, 1, 2].map((row) => ` │ ${openings.map((kind) => OPENINGS[kind][row]).join(' ')} │ `);
}
