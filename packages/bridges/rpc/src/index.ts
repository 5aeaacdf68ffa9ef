import { writeClient } from './client/write';
import type { Host } from './games';
import bundled from './server?bundle';

export type { Host, ServedGame } from './games';

/** The default export of `serverModule`. */
export type CreateServer = (firstHandle?: number, host?: Host) => (line: string) => string;

/**
 * The text of an ES module with no import. Its default export, a `CreateServer`, makes
 * a server with no open match. `answer(line)` gives the reply at once, or `''` if none is due.
 */
export const serverModule: string = bundled;

/** The text of `nsi.py`, which calls `nsi serve`, or the function given to its `connect`. */
export const pythonClient: string = writeClient();
