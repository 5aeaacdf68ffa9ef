// The console runs the file that is open, as an editor of Python would.
import { Session } from '../ui/console/session';
import { exercise } from './sheet';
import { openName, work } from './work';

export const session = new Session(
  () => ({ ...work.value, main: openName.value.endsWith('.py') ? openName.value : undefined }),
  () => Promise.resolve(exercise.attached),
);
