import {
  CELL,
  init,
  LEVELS,
  STAGE,
  view as viewOf,
  type Box,
  type Event,
  type Facing,
  type View,
} from '@nsi/platformer';
import {
  fillBox,
  fillDisc,
  fillPath,
  strokePath,
  write,
  type Pen,
  type Scene,
} from '../shared/canvas';
import { t } from '../shared/language';
import type { Effect } from '../shared/real-time';
import { drawBlast, drawBomb, drawHeart, drawHero, drawPrincess, drawRobot } from './figures';

/** The engine counts in tenths of a pixel. */
const PIXEL = 10;
const [WIDTH, HEIGHT] = [STAGE.width / PIXEL, STAGE.height / PIXEL];
const TILE = [CELL.width / PIXEL, CELL.height / PIXEL];
/** The band above the stage, for the lives and the level. */
const BAND = 34;
const TOWERS =
  'M0 360V250h30v-30h12v12h12v-12h12v70h50V190l24-50 24 50v110h90v-60h12v12h14v-12h14v12h14v-12h12v70h60V200l22-44 22 44v70h56v90z';

function drawSky(pen: Pen): void {
  const sky = pen.createLinearGradient(0, 0, 0, HEIGHT);
  sky.addColorStop(0, '#20265a');
  sky.addColorStop(1, '#5b3a7a');
  pen.fillStyle = sky;
  pen.fillRect(0, -BAND, WIDTH, HEIGHT + BAND);
  for (let star = 1; star < 40; star++) {
    fillDisc(pen, '#ffffff66', (star * star * 37) % WIDTH, (star * 53) % 230, 0.5 + (star % 3) / 4);
  }
  fillDisc(pen, '#fff3cf30', 290, 45, 22);
  fillPath(pen, '#1c214340', TOWERS);
}

function drawTiles(pen: Pen, map: View['map']): void {
  const [width, height] = TILE;
  for (const [row, tiles] of map.entries()) {
    const y = row * height;
    for (const { index, 0: run } of tiles.matchAll(/#+/g)) {
      const [x, length] = [index * width, run.length * width];
      fillBox(pen, '#b4532f', [x, y, length, height], 2);
      const joints = Array.from(
        run.slice(1),
        (_, at) => `M${x + (at + 1) * width} ${y + 4 + (at % 2) * 8}v8`,
      );
      strokePath(pen, '#7d3420', 0.8, `M${x} ${y + 12}h${length}${joints.join('')}`);
      fillBox(pen, '#f0a35e', [x, y, length, 4], 2);
    }
    for (const { index } of tiles.matchAll(/H/g)) {
      const rails = `M${index * width + 1} ${y}v20m10 0v-20`;
      strokePath(pen, '#c9a97c', 1.5, `${rails}m0 3h-10m0 6.7h10m0 6.7h-10`);
    }
  }
}

/** Draws a figure that stands on the bottom edge of a box. */
function stand(pen: Pen, box: Box & { facing?: Facing }, draw: () => void): void {
  pen.save();
  pen.translate((box.x + box.width / 2) / PIXEL, (box.y + box.height) / PIXEL);
  if (box.facing === 'left') pen.scale(-1, 1);
  draw();
  pen.restore();
}

const SHIPPED = LEVELS.map((map) => viewOf(init({ levels: [map] })).map.join());

/** A level that is played alone keeps the number that the menu gives it. */
export function levelName({ level, levelCount, map }: View): number {
  return (levelCount === 1 ? Math.max(SHIPPED.indexOf(map.join()), 0) : level) + 1;
}

function drawBand(pen: Pen, view: View): void {
  const { lives, levelCount } = view;
  const count = `${levelName(view)}${levelCount > 1 ? ` / ${levelCount}` : ''}`;
  write(pen, t({ fr: `Niveau ${count}`, en: `Level ${count}` }), [WIDTH / 2, -20], 15);
  pen.translate(18, -13);
  drawHeart(pen);
  write(pen, `× ${lives}`, [20 + 4 * String(lives).length, -7], 15);
}

export function levelScene(view: View, effects: readonly Effect<Event>[] = []): Scene {
  const { map, hero, robot, bombs, princess } = view;
  return {
    width: WIDTH,
    height: HEIGHT + BAND,
    draw(pen) {
      pen.translate(0, BAND);
      drawSky(pen);
      drawTiles(pen, map);
      stand(pen, princess, () => drawPrincess(pen, Math.sin((robot?.ticksToThrow ?? 0) / 3)));
      if (robot) stand(pen, robot, () => drawRobot(pen, robot));
      stand(pen, hero, () => drawHero(pen, hero));
      for (const bomb of bombs) {
        const rolled = bomb.facing === 'left' ? -bomb.x : bomb.x;
        stand(pen, bomb, () => drawBomb(pen, rolled / bomb.width));
      }
      for (const { event, progress } of effects) {
        if (event.type === 'life-lost') stand(pen, event.at, () => drawBlast(pen, progress));
        if (event.type !== 'princess-reached') continue;
        stand(pen, { ...princess, y: princess.y - 200 - progress * 150 }, () => drawHeart(pen));
      }
      drawBand(pen, view);
    },
  };
}
