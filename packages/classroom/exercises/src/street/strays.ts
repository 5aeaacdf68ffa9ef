// Ink that belongs to nothing that was asked for. Ornaments are welcome; a pen left down is not.
import { text } from '@nsi/grader';
import type { Point } from '@nsi/turtle';
import { range } from '../range';
import { Box, isAt, near } from './box';
import { pair, type Flaw } from './flaw';
import { along, isSlanted, lengthOf, type Segment } from './paint';
import type { Scene } from './scene';

const ORIGIN: Point = [0, 0];
const SAMPLES = 60;
const SHORTEST_STRAY = 4;
const ORNAMENT = {
  stray: text(
    'le trait signalé est peut-être un ornement.',
    'the stroke shown may be an ornament.',
  ),
  extra: text('le tracé en trop est peut-être un ornement.', 'the extra ink may be an ornament.'),
};

/** A stroke that shows, on the turtle's way from its start or from one shape to the next. */
export function judgeStrays(scene: Scene): Flaw | undefined {
  const { paint, walls, openings, roofs, grounds } = scene;
  const corners = [...walls, ...openings, ...roofs].flatMap(({ corners }) => corners);
  const ends = grounds.flatMap((box) =>
    [box.left, box.right].map((x) => box.with({ left: x, right: x }).grown(2)),
  );
  const isAnchor = (point: Point): boolean =>
    corners.some((corner) => isAt(corner, point)) || ends.some((box) => box.holds(point));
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
    got: text(`trait parasite de ${from} à ${to}`, `stray stroke from ${from} to ${to}`),
    expected: text('un déplacement crayon levé', 'a move with the pen up'),
    found: Box.around([stray.from, stray.to]),
    check: `not any((${from}, ${to}) in zip(points, points[1:]) for points, _, _ in traces())`,
    ...(!isFromStart(stray) && { review: ORNAMENT.stray }),
  };
}

function lengthInTheOpen(scene: Scene, stroke: Segment): number {
  const { paint, walls, openings, roofs, grounds } = scene;
  const taken = [...openings, ...roofs, ...grounds].map((box) => box.grown(3));
  // Most strokes are the very outline of a shape.
  const { from, to } = stroke;
  if (taken.some((box) => box.holds(from) && box.holds(to))) return 0;
  const isOnWall = (point: Point): boolean =>
    walls.some((wall) => wall.holds(point) && !wall.grown(-1.5).holds(point));
  const open = range(SAMPLES).filter((index) => {
    const share = (index + 0.5) / SAMPLES;
    const point = along(stroke, share);
    return !taken.some((box) => box.holds(point)) && !isOnWall(point) && paint.shows(stroke, share);
  });
  return (lengthOf(stroke) * open.length) / SAMPLES;
}

/** A shutter or a balcony starts from a corner too, but it encloses something. */
function isOutline(scene: Scene, { from, to }: Segment): boolean {
  const isBorder = scene.paint.fills.some(({ borders }) =>
    borders.some((border) => isAt(border.from, from) && isAt(border.to, to)),
  );
  const line = Box.around([from, to]);
  const isSide = (box: Box): boolean =>
    box.holds(from) &&
    box.holds(to) &&
    ([box.left, box.right].some((x) => near(line.left, x) && near(line.right, x)) ||
      [box.bottom, box.top].some((y) => near(line.bottom, y) && near(line.top, y)));
  return isBorder || scene.boxes().some(isSide);
}

/** Ink far from what was asked for. There is room for shutters, a chimney, or a ground at y. */
export function judgeExtras(scene: Scene, y?: number): Flaw | undefined {
  const allowed = [
    ...scene.openings.map((box) => box.grown(18)),
    ...scene.walls.map((box) => box.grown(15)),
    ...scene.roofs.map((box) => box.grown(10).with({ top: box.top + 45 })),
    ...(y === undefined ? [] : [new Box(-Infinity, Infinity, y - 4, y + 4)]),
  ];
  const outside = scene.points().filter((point) => !allowed.some((box) => box.holds(point)));
  if (outside.length === 0) return undefined;
  const at = pair(...outside[0]);
  return {
    kind: 'extra',
    got: text(`tracé en trop vers ${at}`, `extra ink near ${at}`),
    expected: text('seulement ce que demande l’énoncé', 'only what the statement asks for'),
    found: Box.around(outside),
    check: `not any(${at} in points for points, _, _ in traces())`,
    review: ORNAMENT.extra,
  };
}
