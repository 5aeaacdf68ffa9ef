import { area, box, disc, fade, line, shape, type Child, type Shape } from '@nsi/core/picture';
import { CELL, STAGE, type Tiles } from '../stage';

/** The engine counts in tenths of a pixel. */
export const PIXEL = 10;
export const [WIDTH, HEIGHT] = [STAGE.width / PIXEL, STAGE.height / PIXEL];
/** The band above the stage, for the lives and the level. */
export const BAND = 34;
const TOWERS =
  'M0 360V250h30v-30h12v12h12v-12h12v70h50V190l24-50 24 50v110h90v-60h12v12h14v-12h14v12h14v-12h12v70h60V200l22-44 22 44v70h56v90z';

function sky(): Child<never> {
  const stars = Array.from(
    { length: 40 },
    (_, n) => `M${(n * n * 37) % WIDTH} ${(n * 53) % 230}h0`,
  );
  return [
    fade('platformer-sky', ['#20265a', '#5b3a7a'], [0, -BAND, WIDTH, HEIGHT + BAND]),
    line('#ffffff66', 1.6, stars.slice(1).join('')),
    disc('#fff3cf30', 290, 45, 22),
    area('#1c214340', TOWERS),
  ];
}

function row(tiles: string, rank: number): Child<never> {
  const [width, height] = [CELL.width / PIXEL, CELL.height / PIXEL];
  const y = rank * height;
  const platforms = Array.from(tiles.matchAll(/#+/g), ({ index, 0: run }) => {
    const [x, length] = [index * width, run.length * width];
    const joints = Array.from(
      run.slice(1),
      (_, n) => `M${x + (n + 1) * width} ${y + 4 + (n % 2) * 8}v8`,
    );
    return [
      box('#b4532f', [x, y, length, height], 2),
      line('#7d3420', 0.8, `M${x} ${y + 12}h${length}${joints.join('')}`),
      box('#f0a35e', [x, y, length, 4], 2),
    ];
  });
  const ladders = Array.from(
    tiles.matchAll(/H/g),
    ({ index }) => `M${index * width + 1} ${y}v20m10 0v-20m0 3h-10m0 6.7h10m0 6.7h-10`,
  );
  return [platforms, ladders.length > 0 && line('#c9a97c', 1.5, ladders.join(''))];
}

let last: { key: string; drawn: Shape<never> } | undefined;

/** All that never moves. Tick after tick it is one object, which a page need not draw again. */
export function scenery(map: Tiles): Shape<never> {
  const key = map.join();
  if (last?.key !== key) last = { key, drawn: shape('g', {}, sky(), map.map(row)) };
  return last.drawn;
}
