// A picture as SVG in the page.
import { shapesOf, type Picture, type Shape } from '@nsi/core/picture';
import { h, type ComponentChild } from 'preact';

const SLIDE = { duration: 380, easing: 'cubic-bezier(0.4, 0, 0.4, 1)' };

/** Preact skips a subtree that it has already seen, so what stands still costs nothing. */
const drawn = new WeakMap<Shape, ComponentChild>();
const behind = new WeakMap<Element, Shape>();

export const isClickable = ({ move, draft }: Shape): boolean =>
  move !== undefined || draft !== undefined;

/** Whether a click does something, if only to say why it cannot be played. */
export const answersClicks = (shape: Shape): boolean =>
  isClickable(shape) || shape.refusal !== undefined;

/** The shape that answers a click on an element. */
export function shapeAt(element: Element): Shape | undefined {
  const target = element.closest('[role=button]');
  return target ? behind.get(target) : undefined;
}

const nameOf = ({ label, move, draft }: Shape): string => label ?? JSON.stringify(move ?? draft);

const wordsIn = (shape: Shape | string): string =>
  typeof shape === 'string' ? shape : (shape.children ?? []).map(wordsIn).join(' ');

/** Voice control goes by the words on a button. If its name is other, a tooltip must show it. */
const isNameShown = (shape: Shape): boolean => nameOf(shape).includes(wordsIn(shape).trim());

function meaningOf(shape: Shape): object | undefined {
  if (answersClicks(shape)) {
    return {
      role: 'button',
      'aria-disabled': !isClickable(shape) || undefined,
      tabindex: -1,
      'data-brush': shape.brush,
      'aria-label': isNameShown(shape) ? nameOf(shape) : undefined,
      ref: (element: Element | null) => {
        if (element) behind.set(element, shape);
      },
    };
  }
  if (!shape.label) return undefined;
  return { role: shapesOf(shape).some(isClickable) ? 'group' : 'img', 'aria-label': shape.label };
}

function draw(shape: Shape | string): ComponentChild {
  if (typeof shape === 'string') return shape;
  const { tag, key, preview, attributes, children } = shape;
  const node =
    drawn.get(shape) ??
    h(
      tag,
      { ...attributes, ...meaningOf(shape), key, 'data-key': key, 'data-preview': preview },
      answersClicks(shape) && !isNameShown(shape) && h('title', {}, nameOf(shape)),
      children?.map(draw),
    );
  drawn.set(shape, node);
  return node;
}

export function Drawing({ picture }: { readonly picture: Picture }): ComponentChild {
  const { width, height, label, children } = picture;
  return (
    <svg viewBox={`0 0 ${width} ${height}`} role="group" aria-label={label}>
      {children.map(draw)}
    </svg>
  );
}

type Places = Map<string, { readonly x: number; readonly y: number; readonly shape: Shape }>;

/** Where each keyed shape is, from the keyed shape that carries it or else from the corner. */
function placesIn(parent: Picture | Shape, x = 0, y = 0, places: Places = new Map()): Places {
  for (const shape of parent.children ?? []) {
    if (typeof shape === 'string') continue;
    const transform = String(shape.attributes?.transform ?? '');
    const [, dx = 0, dy = 0] = /^translate\(([^ ,)]+)[ ,]+([^ ,)]+)/.exec(transform) ?? [];
    if (shape.key === undefined) placesIn(shape, x + +dx, y + +dy, places);
    else placesIn(shape, 0, 0, places.set(shape.key, { x: x + +dx, y: y + +dy, shape }));
  }
  return places;
}

/** Once `after` is drawn, makes its keyed shapes come from where they were. */
export function slide(root: ParentNode, before: Picture, after: Picture): void {
  const isRelaid = before.width !== after.width || before.height !== after.height;
  if (isRelaid || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const [old, now] = [placesIn(before), placesIn(after)];
  for (const element of root.querySelectorAll<SVGElement>('[data-key]')) {
    const key = element.dataset.key ?? '';
    const [from, to] = [old.get(key), now.get(key)];
    if (!to) continue;
    const [dx, dy] = from ? [from.x - to.x, from.y - to.y] : (to.shape.from ?? [0, 0]);
    if (dx || dy) element.animate({ translate: [`${dx}px ${dy}px`, '0px 0px'] }, SLIDE);
    else if (!from) element.animate([{ opacity: 0, offset: 0 }], SLIDE);
  }
}
