import { createCanvas } from '../shared/canvas';
import { shots } from './shots';

export { title } from '@nsi/maze';

export function picture(): Element {
  return createCanvas('', [...shots({ seed: 7, rows: 8, columns: 10 })].at(-1)).element;
}
