// A picture for each game and generator. Games are played to get them, so the page comes with them drawn.
import { renderSvg, shape, svg, type Picture } from '@nsi/core/picture';
import { coverOf } from '@nsi/games';
import { games, generators } from '@nsi/games/all';
import type { DeskData } from './page';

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

function pictureOf(name: string): Picture {
  if (name in games) return coverOf(games[name]);
  if (!(name in generators)) return CODE;
  const generator = generators[name];
  const options = { ...generator.demo.options, ...('seed' in generator.options && { seed: 1 }) };
  return [...(generator.film?.(options, { now: NOW }) ?? [])].at(-1)?.picture('fr') ?? CODE;
}

export function covers(): DeskData['covers'] {
  return [...Object.keys({ ...games, ...generators }), ''].map((name) => {
    const picture = pictureOf(name);
    return { name, svg: renderSvg(picture), background: picture.background };
  });
}
