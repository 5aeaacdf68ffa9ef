import { createCanvas } from '../shared/canvas';
import { shots } from './shots';

export { title } from '@nsi/street';

export function picture(): Element {
  return createCanvas('', [...shots({ seed: 'NSI', bonus: true })].at(-12)).element;
}
