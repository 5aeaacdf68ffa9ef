// A drag that starts on a shape with a `brush` clicks each shape of that brush on its way.
import type { Shape } from '@nsi/core/picture';
import { shapeAt } from './drawing';

/** A quick hand jumps over shapes between two events, so the way is looked at this often. */
const STEP_PIXELS = 4;

export interface Brush {
  listen(signal: AbortSignal): void;
  /** If so, the click that ends the drag has nothing left to do. */
  readonly hasPainted: boolean;
}

export function createBrush(root: ShadowRoot, choose: (shape: Shape) => void): Brush {
  const painted = new Set<Element>();
  let stroke: { readonly brush: string; last: PointerEvent } | undefined;

  function start(event: PointerEvent): void {
    const brush = shapeAt(event.target as Element)?.brush;
    painted.clear();
    stroke = brush && event.isPrimary && event.button === 0 ? { brush, last: event } : undefined;
  }

  function paint(x: number, y: number): void {
    const element = root.elementFromPoint(x, y)?.closest('[data-brush]');
    if (!element || !root.contains(element) || painted.has(element)) return;
    const shape = shapeAt(element);
    if (!shape || shape.brush !== stroke?.brush) return;
    painted.add(element);
    choose(shape);
  }

  function move(event: PointerEvent): void {
    if (event.buttons === 0) stroke = undefined;
    if (stroke?.last.pointerId !== event.pointerId) return;
    const { x, y } = stroke.last;
    const [dx, dy] = [event.x - x, event.y - y];
    const steps = Math.ceil(Math.hypot(dx, dy) / STEP_PIXELS) || 1;
    stroke.last = event;
    for (let step = 0; step <= steps; step++)
      paint(x + (dx * step) / steps, y + (dy * step) / steps);
  }

  /** A tap is painted too, without waiting for a click that the browser may not send. */
  function end(event: PointerEvent): void {
    if (stroke?.last.pointerId === event.pointerId) paint(event.x, event.y);
    stroke = undefined;
  }

  return {
    listen(signal) {
      root.addEventListener('pointerdown', (event) => start(event as PointerEvent), { signal });
      root.addEventListener('pointermove', (event) => move(event as PointerEvent), { signal });
      addEventListener('pointerup', end, { signal });
    },
    get hasPainted() {
      return painted.size > 0;
    },
  };
}
