import type { Drawing, Point, Shape } from '@nsi/turtle';
import { range } from '../range';
import { cornersOf, grown, middleOf, type Box } from './box';
import { sizeText, type Flaw } from './flaw';

const RED = '#d81e1e';
const GREEN = '#0b8a3c';
const DASH = 4;
const MOST_DASHES = 60;

/** The pupil's picture, with the fault ringed in red and the right shape dashed in green. */
export function marked(drawing: Drawing, { kind, found, wanted }: Flaw): Drawing {
  const shapes: Shape[] = [...drawing.shapes];
  if (found) shapes.push(...haloed([loop(grown(found, 4))], RED));
  if (wanted) shapes.push(...haloed(dashes(wanted), GREEN));
  if (found && wanted && kind === 'size') {
    shapes.push(label(found, Math.max(found.top, wanted.top) + 7, RED));
    shapes.push(label(wanted, Math.min(found.bottom, wanted.bottom) - 20, GREEN));
  }
  return { ...drawing, shapes };
}

const loop = (box: Box): Point[] => [...cornersOf(box), cornersOf(box)[0]];

/** White underneath, so that the mark shows on a wall of any colour. */
function haloed(paths: readonly Point[][], colour: string): Shape[] {
  const lines = (colour: string, width: number): Shape[] =>
    paths.map((points) => ({ type: 'line', points, colour, width }));
  return [...lines('#ffffff', 2.5), ...lines(colour, 1.5)];
}

function dashes(box: Box): Point[][] {
  return cornersOf(box).flatMap(([x, y], side) => {
    const [u, v] = loop(box)[side + 1];
    const count = Math.min(Math.ceil(Math.hypot(u - x, v - y) / DASH / 2), MOST_DASHES);
    const at = (step: number): Point => [
      x + ((u - x) * step) / count,
      y + ((v - y) * step) / count,
    ];
    return range(count).map((step) => [at(step), at(step + 0.5)]);
  });
}

function label(box: Box, y: number, colour: string): Shape {
  const at = [middleOf(box), y] as const;
  return {
    type: 'text',
    at,
    colour,
    text: sizeText(box),
    align: 'center',
    font: ['Arial', 8, 'bold'],
  };
}
