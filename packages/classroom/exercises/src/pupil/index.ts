import type { Exercise } from '@nsi/grader';
import { catalogueOf } from '../folders';
import understood from '../public.generated.ts?each';

/** Every exercise, by its id, with no solution, stand-in or fault: what a pupil's page may hold. */
export const exercises: Readonly<Record<string, Exercise>> = Object.fromEntries(
  catalogueOf(understood),
);
