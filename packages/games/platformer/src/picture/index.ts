import { localise, type Locale } from '@nsi/core';
import { at, colour, renderSvg, shape, svg, text } from '@nsi/core/picture';
import type { Child, Effect, Picture, Viewer } from '@nsi/core/picture';
import type { Box } from '../box';
import { levelNumber } from '../level-number';
import { title } from '../names';
import type { Event, Facing, View } from '../state';
import * as figures from './figures';
import { BAND, HEIGHT, PIXEL, scenery, WIDTH } from './scenery';

const WHITE = { fill: '#fff', 'font-weight': 900 };

/** A figure that stands on the bottom edge of a box. */
function stand(box: Box & { facing?: Facing }, figure: Child<never>): Child<never> {
  const [x, y] = [(box.x + box.width / 2) / PIXEL, (box.y + box.height) / PIXEL];
  const transform = `translate(${x} ${y}) scale(${box.facing === 'left' ? -1 : 1} 1)`;
  return shape('g', { transform }, figure);
}

function band(view: View, locale?: Locale): Child<never> {
  const { lives, levelCount } = view;
  const count = `${levelNumber(view)}${levelCount > 1 ? ` / ${levelCount}` : ''}`;
  const level = localise({ fr: `Niveau ${count}`, en: `Level ${count}` }, locale);
  return [
    text(WIDTH / 2, -20, 15, level, WHITE),
    at(18, -13, {}, figures.heart()),
    text(30, -20, 15, `× ${lives}`, { ...WHITE, 'text-anchor': 'start' }),
  ];
}

/** The stage and all that is on it, under the lives and the level. */
export function picture(view: View, viewer: Viewer = {}): Picture<never> {
  const { map, hero, robot, bombs, princess } = view;
  const effects = ((viewer.effects ?? []) as readonly Effect<Event>[]).map(
    ({ event, progress }) => {
      if (event.type === 'life-lost') return stand(event.at, figures.blast(progress));
      const above = { ...princess, y: princess.y - 200 - progress * 150 };
      return event.type === 'princess-reached' && stand(above, figures.heart());
    },
  );
  const rolling = bombs.map((bomb) => {
    const rolled = bomb.facing === 'left' ? -bomb.x : bomb.x;
    return stand(bomb, figures.bomb(((rolled / bomb.width) * 180) / Math.PI));
  });
  return svg(
    {
      width: WIDTH,
      height: HEIGHT + BAND,
      label: localise(title, viewer.locale),
      background: colour('background', '#161a35'),
    },
    at(
      0,
      BAND,
      {},
      scenery(map),
      band(view, viewer.locale),
      stand(princess, figures.princess(Math.sin((robot?.ticksToThrow ?? 0) / 3))),
      robot && stand(robot, figures.robot(robot)),
      stand(hero, figures.hero(hero)),
      shape('g', {}, rolling),
      effects,
    ),
  );
}

/** The picture, as the text of an .svg file. */
export const toSvg = (view: View, locale?: Locale): string => renderSvg(picture(view, { locale }));
