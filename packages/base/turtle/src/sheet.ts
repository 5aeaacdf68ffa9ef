import { GameError } from '@nsi/core';
import type { Dot, Label, Point, Shape } from './drawing';

const MAX_POINTS = 1_000_000;

interface Trace {
  readonly points: Point[];
  colour: string;
  width: number;
}

type Layer = (Trace & { type: 'line' }) | (Trace & { type: 'polygon' }) | Dot | Label;

/**
 * The shapes in the order in which Tk stacks them. A line or a fill takes its place when it is
 * begun, not when it is finished: that is why a fill lies under its own outline.
 */
export class Sheet {
  private readonly layers: Layer[] = [];
  private line: Trace | null = null;
  private fill: Trace | null = null;
  private points = 0;

  get isFilling(): boolean {
    return this.fill !== null;
  }

  /** Ends the current line, and starts one from a point unless the pen is up. */
  newLine(from: Point, pen: { colour: string; width: number } | null): void {
    if (this.line?.points.length === 1 && this.layers.at(-1) === this.line) this.layers.pop();
    this.line = pen && this.push({ type: 'line', points: [from], ...pen });
  }

  moveTo(point: Point): void {
    if (this.line || this.fill) this.count();
    this.line?.points.push(point);
    this.fill?.points.push(point);
  }

  beginFill(from: Point): void {
    this.fill ??= this.push({ type: 'polygon', points: [], colour: '', width: 0 });
    this.fill.points.splice(0, Infinity, from);
  }

  endFill(colour: string): void {
    if (this.fill && this.fill.points.length > 2) this.fill.colour = colour;
    this.fill = null;
  }

  add(shape: Dot | Label): void {
    this.count();
    this.layers.push(shape);
  }

  /** What can be seen, as a copy that later moves leave alone. */
  shapes(): Shape[] {
    return this.layers.flatMap((layer): Shape[] => {
      if (layer.colour === '') return [];
      if (layer.type === 'dot' || layer.type === 'text') return [layer];
      const { type, colour, width } = layer;
      const points = layer.points.slice();
      if (type === 'polygon') return [{ type, points, colour }];
      return points.length > 1 ? [{ type, points, colour, width }] : [];
    });
  }

  private push<T extends Layer>(layer: T): T {
    this.layers.push(layer);
    return layer;
  }

  private count(): void {
    if (++this.points <= MAX_POINTS) return;
    throw new GameError('drawing-too-large', {
      fr: 'Le dessin dépasse un million de points : une boucle est peut-être sans fin.',
      en: 'The drawing has more than a million points: a loop may be endless.',
    });
  }
}
