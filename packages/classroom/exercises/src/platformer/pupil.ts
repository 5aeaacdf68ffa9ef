import { fromPython } from '../from-python';
import understanding from './public.generated';
import { supplement } from './supplement';

export const platformer = fromPython(understanding, supplement);
