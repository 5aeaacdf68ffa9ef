import type { Text } from '@nsi/core';
import type { Played } from '../driver/dialogue';
import type { Illusion } from '../games/shapes';

/** What a game showed. */
type Flaw =
  | 'win-missed'
  | 'false-win'
  | 'draw-missed'
  | 'early-draw'
  | 'win-called-draw'
  | 'crash'
  | 'not-refused';

export interface Fault {
  readonly flaw: Flaw;
  readonly played: Played;
  /** What the program took for a win. */
  readonly illusion?: Illusion;
  /** For a refusal: the moves that should have been refused, by their index. */
  readonly slipped?: { readonly at: number; readonly count: number };
}

/** A task passes if it has no fault. */
export interface Ruling {
  readonly fault?: Fault;
  readonly doubt?: Text;
  /** Another task's fault kept its games from being played out. */
  readonly isUntried?: boolean;
}
