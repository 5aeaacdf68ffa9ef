import { Match } from '@nsi/core';
import * as platformer from '@nsi/platformer';
import { closeUp, createCanvas } from '../shared/canvas';
import { levelScene } from './scene';

/** A close-up of the top left corner, with the hero put where he is seen. */
export { title } from '@nsi/platformer';

export function picture(): Element {
  const rows = platformer.LEVELS[0].replace('@', '.').split('\n');
  rows[4] = `${rows[4].slice(0, 13)}@${rows[4].slice(14)}`;
  const match = new Match(platformer, { levels: [rows.join('\n')] });
  while (!match.view().bombs.some(({ x }) => x > 900)) match.play([]);
  for (const key of ['left', 'jump', 'left', 'left'] as const) match.play([key]);
  return createCanvas('', closeUp(levelScene(match.view()), [0, 24, 180, 128])).element;
}
