import { exercises } from './catalogue';

export { exercises };
export { bataille } from './bataille/exercise';
export { betterFit } from './better-fit';
export { binaryClock } from './binary-clock/exercise';
export { cardRow } from './card-row/exercise';
export { connect4 } from './connect4/exercise';
export { connect4Console } from './connect4-console/exercise';
export { mastermind } from './mastermind/exercise';
export { maze } from './maze/exercise';
export { street } from './street/exercise';
export { streetModules } from './street-modules/exercise';
export { tetris } from './tetris/exercise';

/** The rules of a platform game on a grid, as six functions. */
export const platformer = exercises.platformer;
/** The rules of a Pong, as six functions with no window. */
export const pong = exercises.pong;
/** The class Grille of a Tetris in pyglet, and the rotation of a matrix. */
export const tetrisGrille = exercises['tetris-grille'];
