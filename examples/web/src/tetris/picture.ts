import { Match } from '@nsi/core';
import * as tetris from '@nsi/tetris';
import { closeUp, createCanvas } from '../shared/canvas';
import { wellScene } from './well';

const STACK = [
  'J.........',
  'J.......OO',
  'JJS...ZZOO',
  'LLSS..TZZI',
  'OOLS.TTTJI',
  'OOLZZ.SSJI',
  'IIIIZZ.JJI',
];

export { title } from '@nsi/tetris';

export function picture(): Element {
  const board = tetris.parseBoard(STACK.join('\n'));
  const match = new Match(tetris, { board, queue: 'TI' });
  for (let tick = 0; tick < 24; tick++) match.play(['softDrop']);
  return createCanvas('', closeUp(wellScene(match.view()), [0, 180, 384, 274])).element;
}
