// The console runs the file that is open, as an editor of Python would.
import { Session } from '../ui/console/session';
import { exercise } from './sheet';
import { names, openName, work } from './work';

export const session = new Session(
  () => ({ ...work.value, main: names.value.find((name) => name === openName.value) }),
  () => Promise.resolve(exercise.attached),
);
