import { exercises } from './catalogue';

export { exercises };
export { betterFit } from './better-fit';

/** La Bataille, in three Runs: the piles, a game, the ties. */
export const bataille = exercises.bataille;
/** The binary clock, in two Runs: the conversions, then the lamps. */
export const binaryClock = exercises['binary-clock'];
/** The row of cards, in two Runs: the draw and the scores, then the moves. */
export const cardRow = exercises['card-row'];
/** Puissance 4, in three Runs: the grid, the moves, the lines of four. */
export const connect4 = exercises.connect4;
/** A whole Connect Four for two players, marked by playing it, whatever its functions are called. */
export const connect4Console = exercises['connect4-console'];
/** Mastermind, in two Runs: the two matrices, then the answer to a guess. */
export const mastermind = exercises.mastermind;
/** Mazes, in two Runs: the explorer that digs one, then checking and solving any. */
export const maze = exercises.maze;
/** A random street drawn with the turtle, in three Runs: the parts, the levels, the buildings. */
export const street = exercises.street;
/** A street of small functions, often one to a file, that a group shares out. */
export const streetModules = exercises['street-modules'];
/** Tetris, in two Runs: the exam's three utilities, then collisions and line clearing. */
export const tetris = exercises.tetris;
/** The rules of a platform game on a grid, as six functions. */
export const platformer = exercises.platformer;
/** The rules of a Pong, as six functions with no window. */
export const pong = exercises.pong;
/** The class Grille of a Tetris in pyglet, and the rotation of a matrix. */
export const tetrisGrille = exercises['tetris-grille'];
