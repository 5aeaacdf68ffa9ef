import { createCanvas } from '../shared/canvas';
import { shots } from './shots';

export function picture(): Element {
  return createCanvas('', [...shots({ seed: 'NSI', bonus: true })].at(-12)).element;
}
