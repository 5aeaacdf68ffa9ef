// In a file with no import, so that the build writes each number in place of its name.

/** The side of the largest box, and the longest kick. */
export const BOX = 4;
export const KICK = 2;
/** No box sticks out further than this, even when it is kicked. */
export const WALL = 4;
/** How many rows `exits` looks at: a word holds them, and a kick on each side. */
export const SPAN = 32 - 2 * KICK;
