import type { Marks, Picture, Shape } from './picture';

/** Lists are flattened, and `false`, `null` and `undefined` are left out. */
export type Child<Move = unknown> =
  Shape<Move> | string | false | null | undefined | readonly Child<Move>[];

/** Attributes and marks together. Those that are `undefined` are left out. */
export type Properties<Move = unknown> = Marks<Move> & Readonly<Record<string, unknown>>;

const MARKS = new Set('key from label move draft refusal shortcut brush preview'.split(' '));

function flatten<Move>(
  children: readonly Child<Move>[],
  flat: (Shape<Move> | string)[] = [],
): (Shape<Move> | string)[] {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child as Child<Move>[], flat);
    else if (child) flat.push(child as Shape<Move> | string);
  }
  return flat;
}

/** Three decimals are finer than a screen. Adding 0 removes the -0 that JSON lacks. */
const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/** Any SVG element: `shape('circle', { cx: 50, cy: 50, r: 40, move: 3 })`. */
export function shape<Move = never>(
  tag: string,
  properties: Properties<Move> = {},
  ...children: Child<Move>[]
): Shape<Move> {
  const made: Record<string, unknown> = { tag };
  const attributes: Record<string, unknown> = {};
  for (const name in properties) {
    const value = properties[name];
    if (value === undefined) continue;
    if (MARKS.has(name)) made[name] = value;
    else attributes[name] = typeof value === 'number' ? rounded(value) : value;
  }
  made.attributes = attributes;
  made.children = flatten(children);
  return made as unknown as Shape<Move>;
}

/** A group whose origin is at (`x`, `y`). */
export function at<Move = never>(
  x: number,
  y: number,
  properties: Properties<Move>,
  ...children: Child<Move>[]
): Shape<Move> {
  const transform = `translate(${rounded(x)} ${rounded(y)})`;
  return shape('g', { transform, ...properties }, children);
}

/** Words centred on (`x`, `y`), `size` units high. */
export function text<Move = never>(
  x: number,
  y: number,
  size: number,
  words: string | number,
  properties: Properties<Move> = {},
): Shape<Move> {
  // Office programs ignore `dominant-baseline`.
  const all = {
    x,
    y: y + size * 0.35,
    'font-size': size,
    'text-anchor': 'middle',
    'font-weight': 700,
    ...properties,
  };
  return shape('text', all, String(words));
}

/** A whole picture. */
export function svg<Move = never>(
  frame: Omit<Picture, 'children'>,
  ...children: Child<Move>[]
): Picture<Move> {
  return { ...frame, children: flatten(children) };
}

/** A colour that a page may change, by setting the CSS property `--nsi-<name>`. */
export function colour(name: string, fallback: string): string {
  return `var(--nsi-${name}, ${fallback})`;
}

/** A button centred on (`x`, `y`). With neither `move` nor `draft`, it is greyed out. */
export function button<Move = never>(
  x: number,
  y: number,
  words: string,
  { width = 160, height = 48, ...marks }: Marks<Move> & { width?: number; height?: number },
): Shape<Move> {
  const isActive = marks.move !== undefined || marks.draft !== undefined;
  const box = { x: -width / 2, y: -height / 2, width, height, rx: height / 4 };
  return at(
    x,
    y,
    { label: words, ...(isActive ? marks : { opacity: 0.4 }) },
    shape('rect', { ...box, fill: colour('accent', '#2653c9') }),
    text(0, 0, height * 0.42, words, { fill: colour('on-accent', '#fff') }),
  );
}
