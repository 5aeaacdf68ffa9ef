import { requireDrawing } from './check';
import type { Drawing, Line, Point, Shape } from './drawing';

/** A moment in the making of a drawing. */
export interface Frame {
  /** All that is drawn so far. */
  readonly drawing: Drawing;
  /** Where the turtle stands, and where it faces, in degrees. */
  readonly position: Point;
  readonly heading: number;
}

/** Replays a drawing, one stroke, fill, dot or text a frame. The last frame holds it whole. */
export function frames(drawing: Drawing): Generator<Frame, void> {
  requireDrawing(drawing);
  return replay(drawing);
}

function* replay(drawing: Drawing): Generator<Frame, void> {
  const { shapes } = drawing;
  let position: Point = [0, 0];
  let heading = 0;
  const showing = (shown: Shape[]): Frame => ({
    drawing: { ...drawing, shapes: shown },
    position,
    heading,
  });

  function* strokes(line: Line, under: Shape[]): Generator<Frame> {
    for (let end = 1; end < line.points.length; end++) {
      const [x, y] = line.points[end - 1];
      position = line.points[end];
      heading = ((Math.atan2(position[1] - y, position[0] - x) * 180) / Math.PI + 360) % 360;
      yield showing([...under, { ...line, points: line.points.slice(0, end + 1) }]);
    }
  }

  for (let index = 0; index < shapes.length; index++) {
    const shape = shapes[index];
    const next = shapes.at(index + 1);
    if (shape.type === 'line' && shape.points.length > 1) {
      yield* strokes(shape, shapes.slice(0, index));
      continue;
    }
    // A fill lies under its outline, but the turtle draws the outline first.
    if (shape.type === 'polygon' && next?.type === 'line' && startTogether(shape, next)) {
      yield* strokes(next, shapes.slice(0, index++));
    }
    if ('at' in shape) position = shape.at;
    yield showing(shapes.slice(0, index + 1));
  }
}

function startTogether(...[first, second]: { points: readonly Point[] }[]): boolean {
  return String(first.points.at(0)) === String(second.points.at(0));
}
