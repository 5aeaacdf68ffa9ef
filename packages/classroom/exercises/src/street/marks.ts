import type { Drawing, Point, Shape } from '@nsi/turtle';
import { range } from '../range';
import { line } from '../shapes';
import type { Box } from './box';
import { sizeText, type Flaw } from './flaw';

const RED = '#d81e1e';
const GREEN = '#0b8a3c';
const DASH = 4;
const MOST_DASHES = 60;

/** The pupil's picture, with the fault ringed in red and the right shape dashed in green. */
export function marked(drawing: Drawing, { kind, found, wanted }: Flaw): Drawing {
  const shapes: Shape[] = [...drawing.shapes];
  if (found) shapes.push(...haloed([loop(found.grown(4))], RED));
  if (wanted) shapes.push(...haloed(dashes(wanted), GREEN));
  if (found && wanted && kind === 'size') {
    shapes.push(label(found, Math.max(found.top, wanted.top) + 7, RED));
    shapes.push(label(wanted, Math.min(found.bottom, wanted.bottom) - 20, GREEN));
  }
  return { ...drawing, shapes };
}

const loop = (box: Box): Point[] => [...box.corners, box.corners[0]];

/** White underneath, so that the mark shows on a wall of any colour. */
function haloed(paths: readonly Point[][], colour: string): Shape[] {
  return [
    ...paths.map((path) => line(path, '#ffffff', 2.5)),
    ...paths.map((path) => line(path, colour, 1.5)),
  ];
}

function dashes(box: Box): Point[][] {
  return box.corners.flatMap(([x, y], side) => {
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
  const font = ['Arial', 8, 'bold'] as const;
  return { type: 'text', at: [box.middle, y], colour, text: sizeText(box), align: 'center', font };
}
