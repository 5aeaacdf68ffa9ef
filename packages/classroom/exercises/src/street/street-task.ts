// How a task calls its function, under the allowances that a copy needs.
import type { Context, Task } from '@nsi/grader';
import { withColours } from './colours';
import { everyTurtle, type Convention } from './convention';
import { drawingTask, type Definition } from './drawing-task';
import type { Sketch } from './sketch';

interface Options extends Definition {
  /** What the function may subtract from `levels` to get its own argument, the statement's first. */
  readonly offsets?: readonly number[];
}

export function streetTask(options: Options): Task<Sketch, Convention, number> {
  const { offsets = [0], ...definition } = options;
  const { id, parameters } = definition;
  const task = drawingTask(definition, (orders, context: Context<Convention, number>) => {
    const { setup, headings, colours } = context.convention;
    const again = { ...orders[0], heading: headings?.[id], rank: orders.length };
    return [...orders, ...(again.heading ? [again] : [])].map((order): Sketch => {
      const { x, y, levels, rgb, heading } = order;
      const [r, v, b] = rgb;
      const values: Partial<Record<string, number>> = { x, y, y_sol: y, r, v, b };
      const args = parameters.map((name) => values[name] ?? levels - context.variant);
      const turn = heading ? everyTurtle(`setheading(${heading})`) : '';
      return { ...order, setup: setup + turn || undefined, args: withColours(args, colours?.[id]) };
    });
  });
  return { ...task, variants: () => offsets };
}
