// Ink that belongs to nothing that was asked for. Ornaments are welcome; a pen left down is not.
import { text } from '@nsi/grader';
import type { Point } from '@nsi/turtle';
import { range } from '../range';
import { around, cornersOf, grown, holds, isAt, near, type Box } from './box';
import { pair, STROKE, type Flaw } from './flaw';
import { along, lengthOf, type Segment } from './paint';
import { follows, type Scene } from './scene';

const ORIGIN: Point = [0, 0];
const SAMPLES = 60;
const SHORTEST_STRAY = 4;

/** A stroke that shows, on the turtle's way from its start or from one shape to the next. */
export function judgeStrays(scene: Scene): Flaw | undefined {
  const { paint, walls, openings, roofs, grounds } = scene;
  const corners = [...walls, ...openings, ...roofs].flatMap(cornersOf);
  const ends = grounds.flatMap((box) => [
    grown({ ...box, right: box.left }, 2),
    grown({ ...box, left: box.right }, 2),
  ]);
  const isAnchor = (point: Point): boolean =>
    corners.some((corner) => isAt(corner, point)) || ends.some((box) => holds(box, point));
  const isSlanted = (stroke: Segment): boolean => !follows(stroke, 0) && !follows(stroke, 1);
  const isFromStart = (stroke: Segment): boolean =>
    stroke === paint.strokes[0] && isAt(stroke.from, ORIGIN);
  const isTravel = (stroke: Segment): boolean =>
    [stroke.from, stroke.to].some(
      (end) => isAnchor(end) || (isAt(end, ORIGIN) && isSlanted(stroke)),
    );

  const stray = paint.strokes.find(
    (stroke) =>
      (isFromStart(stroke) || isTravel(stroke)) &&
      lengthInTheOpen(scene, stroke) >= SHORTEST_STRAY &&
      (isFromStart(stroke) || !isOutline(scene, stroke)),
  );
  if (!stray) return undefined;
  const [from, to] = [pair(...stray.from), pair(...stray.to)];
  return {
    kind: 'stray',
    subject: STROKE,
    got: text(`trait parasite de ${from} à ${to}`, `stray stroke from ${from} to ${to}`),
    expected: text('un déplacement crayon levé', 'a move with the pen up'),
    found: around([stray.from, stray.to]),
    check: `not any((${from}, ${to}) in zip(points, points[1:]) for points, _, _ in traces())`,
    ...(!isFromStart(stray) && {
      review: text(
        'le trait signalé est peut-être un ornement.',
        'the stroke shown may be an ornament.',
      ),
    }),
  };
}

function lengthInTheOpen(scene: Scene, stroke: Segment): number {
  const { paint, walls, openings, roofs, grounds } = scene;
  const taken = [...openings, ...roofs, ...grounds].map((box) => grown(box, 3));
  // Most strokes are the very outline of a shape.
  const { from, to } = stroke;
  if (taken.some((box) => holds(box, from) && holds(box, to))) return 0;
  const isOnWall = (point: Point): boolean =>
    walls.some((wall) => holds(wall, point) && !holds(grown(wall, -1.5), point));
  const open = range(SAMPLES).filter((index) => {
    const share = (index + 0.5) / SAMPLES;
    const point = along(stroke, share);
    return (
      !taken.some((box) => holds(box, point)) && !isOnWall(point) && paint.shows(stroke, share)
    );
  });
  return (lengthOf(stroke) * open.length) / SAMPLES;
}

/** A shutter or a balcony starts from a corner too, but it encloses something. */
function isOutline(scene: Scene, { from, to }: Segment): boolean {
  const isBorder = scene.paint.fills.some(({ borders }) =>
    borders.some((border) => isAt(border.from, from) && isAt(border.to, to)),
  );
  const line = around([from, to]);
  const isSide = (box: Box): boolean =>
    holds(box, from) &&
    holds(box, to) &&
    ([box.left, box.right].some((x) => near(line.left, x) && near(line.right, x)) ||
      [box.bottom, box.top].some((y) => near(line.bottom, y) && near(line.top, y)));
  return isBorder || scene.boxes([2, Infinity], [2, Infinity]).some(isSide);
}

/** Ink far from what was asked for. There is room for shutters, a chimney, or a ground at y. */
export function judgeExtras(scene: Scene, y?: number): Flaw | undefined {
  const allowed = [
    ...scene.openings.map((box) => grown(box, 18)),
    ...scene.walls.map((box) => grown(box, 15)),
    ...scene.roofs.map((box) => ({ ...grown(box, 10), top: box.top + 45 })),
    ...(y === undefined ? [] : [{ left: -Infinity, right: Infinity, bottom: y - 4, top: y + 4 }]),
  ];
  const outside = scene.points().filter((point) => !allowed.some((box) => holds(box, point)));
  if (outside.length === 0) return undefined;
  const at = pair(...outside[0]);
  return {
    kind: 'extra',
    subject: STROKE,
    got: text(`tracé en trop vers ${at}`, `extra ink near ${at}`),
    expected: text('seulement ce que demande l’énoncé', 'only what the statement asks for'),
    found: around(outside),
    check: `not any(${at} in points for points, _, _ in traces())`,
    review: text(
      'le tracé en trop est peut-être un ornement.',
      'the extra ink may be an ornament.',
    ),
  };
}
