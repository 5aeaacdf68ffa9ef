import type { Exercise } from '@nsi/grader';
import { withAnswers } from '../answers';
import { fill, functionOf } from '../python';
import faults from './faults?python';
import given from './given.py';
import { streetModules as forPupils } from './pupil';
import solutions from './solutions?python';
import source from './stand-ins.py';

/** Her callers may add the sill of a window themselves, and count a roof's level in either way. */
const BLANKS = [
  { SILL: 20, LIFT: 0 },
  { SILL: 0, LIFT: 1 },
];

const standIns = Object.fromEntries(
  forPupils.tasks.map(({ id }) => [
    id,
    () => BLANKS.map((blanks) => fill(functionOf(source, id), blanks)),
  ]),
);

/** A street of small functions, often one to a file, that a group shares out. */
export const streetModules: Exercise = withAnswers(forPupils, {
  solutions: { ...solutions, '1-plain.py': `${given}\n\n${solutions['1-plain.py']}` },
  faults,
  standIns,
});
