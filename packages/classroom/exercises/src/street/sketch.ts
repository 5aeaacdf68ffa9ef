import type { Case } from '@nsi/grader';

export type Rgb = readonly [number, number, number];

/** Where and what to draw. A task reads the fields that concern it. */
export interface Order {
  readonly x: number;
  readonly y: number;
  /** The number of levels under a floor or a roof, or in a building, with the ground floor. */
  readonly levels: number;
  readonly rgb: Rgb;
}

/** One call to try. */
export interface Sketch extends Case, Order {
  /** Its rank, which is also the seed of its call. */
  readonly rank: number;
  readonly isLast: boolean;
  /** Set if the turtle starts as the function's previous call left it. */
  readonly heading?: number;
}
