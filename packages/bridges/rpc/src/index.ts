import { writeClient } from './client/write';
import bundled from './server?bundle';

/**
 * The text of an ES module with no import. Its default export, `(firstHandle = 1) => answer`, makes
 * a server with no open match. `answer(line)` gives the reply at once, or `''` if none is due.
 */
export const serverModule: string = bundled;

/** The text of `nsi.py`, which calls `nsi serve`, or the function given to its `connect`. */
export const pythonClient: string = writeClient();
