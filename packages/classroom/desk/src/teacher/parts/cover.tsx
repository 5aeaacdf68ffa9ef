// An exercise's cover is the picture of the game or the generator that its id starts with.
import { renderSvg, shape, svg, type Picture } from '@nsi/core/picture';
import { coverOf } from '@nsi/games';
import { games, generators } from '@nsi/games/all';
import type { VNode } from 'preact';

const NOW = { hours: 13, minutes: 37, seconds: 45 };
const PEN = {
  fill: 'none',
  'stroke-width': 5,
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
};
const CODE = svg(
  { width: 160, height: 80, background: '#161a35' },
  shape('path', {
    d: 'M62 26L46 40l16 14M98 26l16 14-16 14M86 22L74 58',
    stroke: '#ffc93c',
    ...PEN,
  }),
);

function pictureOf(id: string): Picture {
  const name = Object.keys({ ...games, ...generators }).find((key) =>
    `${id}-`.startsWith(`${key}-`),
  );
  if (name === undefined) return CODE;
  if (name in games) return coverOf(games[name]);
  const generator = generators[name];
  const options = { ...generator.demo.options, ...('seed' in generator.options && { seed: 1 }) };
  return [...(generator.film?.(options, { now: NOW }) ?? [])].at(-1)?.picture('fr') ?? CODE;
}

const drawn = new Map<string, { readonly src: string; readonly background?: string }>();

export function Cover({ id }: { readonly id: string }): VNode {
  let cover = drawn.get(id);
  if (!cover) {
    const picture = pictureOf(id);
    const src = `data:image/svg+xml,${encodeURIComponent(renderSvg(picture))}`;
    drawn.set(id, (cover = { src, background: picture.background }));
  }
  return (
    <img
      class="cover"
      alt=""
      draggable={false}
      src={cover.src}
      style={{ background: cover.background }}
    />
  );
}
