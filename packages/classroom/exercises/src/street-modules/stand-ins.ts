import { fill, functionOf } from '../python';
import source from './stand-ins.py';
import { tasks } from './tasks';

/** Her callers may add the sill of a window themselves, and count a roof's level in either way. */
const BLANKS = [
  { SILL: 20, LIFT: 0 },
  { SILL: 0, LIFT: 1 },
];

export const standIns = Object.fromEntries(
  tasks.map(({ id }) => [id, () => BLANKS.map((blanks) => fill(functionOf(source, id), blanks))]),
);
